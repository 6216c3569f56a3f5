/** The name of the `<meta>` element that a server adds to the page. A static host adds none. */
export const SERVER_INFO_META = "snakeyard-server";

/** That element's content, as JSON. A server that keeps no scores gives null instead. */
export interface ServerInfo {
  version: string;
  /** Where shared links are to lead, from `--public-url`. */
  publicUrl?: string;
  /** It was started by `snakeyard host`. */
  hostsEvent?: true;
}

/** Where `snakeyard view` has its file, as `{text}`. */
export const VIEWED_PATH = "/api/viewed";

export const ABOUT_PATH = "/api/about";

/** The answer to `GET /api/about`. */
export interface About extends ServerInfo {
  name: "snakeyard";
}

/** The body of every answer whose status is 400 or more. */
export interface ErrorAnswer {
  error: string;
}
