/** The name of the `<meta>` element that a server adds to the page. A static host adds none. */
export const SERVER_INFO_META = "snakeyard-server";

/** That element's content, as JSON. */
export interface ServerInfo {
  version: string;
  /** Where shared links are to lead, from `--public-url`. */
  publicUrl?: string;
}

export const ABOUT_PATH = "/api/about";

/** The answer to `GET /api/about`. */
export interface About extends ServerInfo {
  name: "snakeyard";
}

/** The body of every answer whose status is 400 or more. */
export interface ErrorAnswer {
  error: string;
}
