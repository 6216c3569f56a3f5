import { signal } from "@preact/signals";

/** The part of the address after `#`: `#/play/classic?seed=7` has the path `play`, `classic`. */
export interface Route {
  readonly path: readonly string[];
  readonly query: URLSearchParams;
  readonly hash: string;
}

export function parseRoute(hash: string): Route {
  const [path = "", query = ""] = hash.replace(/^#/, "").split("?");
  return { path: path.split("/").filter(Boolean), query: new URLSearchParams(query), hash };
}

export const route = signal(parseRoute(location.hash));

addEventListener("hashchange", () => {
  if (location.hash !== route.peek().hash) follow();
});

function follow(): void {
  route.value = parseRoute(location.hash);
  scrollTo(0, 0);
}

/** Shows the page at once, so that a key pressed straight afterwards reaches it. */
export function go(hash: string): void {
  location.hash = hash;
  follow();
}

/** Whether it names a level or a campaign, which any address may. */
export function opensLevels({ query }: Route): boolean {
  return query.has("level") || query.has("campaign");
}
