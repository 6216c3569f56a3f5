import { signal } from "@preact/signals";

/** The part of the address after `#`: `#/play/classic?seed=7` has the path `play`, `classic`. */
export interface Route {
  readonly path: readonly string[];
  readonly query: URLSearchParams;
  readonly hash: string;
}

function readRoute(): Route {
  const { hash } = location;
  const [path = "", query = ""] = hash.replace(/^#/, "").split("?");
  return { path: path.split("/").filter(Boolean), query: new URLSearchParams(query), hash };
}

export const route = signal(readRoute());

addEventListener("hashchange", () => {
  if (location.hash === route.peek().hash) return;
  route.value = readRoute();
  scrollTo(0, 0);
});

/** Shows the page at once, so that a key pressed straight afterwards reaches it. */
export function go(hash: string): void {
  location.hash = hash;
  route.value = readRoute();
  scrollTo(0, 0);
}
