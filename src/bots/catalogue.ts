/** What menus say of the built-in bots. It holds none of their play, which a page fetches late. */

export interface CatalogueEntry {
  readonly name: string;
  /** What it is called on screen. */
  readonly title: string;
  /** One line, for a menu. */
  readonly description: string;
  /** A move can take longer than a frame, so a page must not ask for one on its own thread. */
  readonly thinksLong?: boolean;
}

/** Each can take any seat in any mode. */
export const CATALOGUE = [
  { name: "random", title: "Random", description: "Takes any safe move." },
  {
    name: "greedy",
    title: "Greedy",
    description: "Heads for the nearest food, and never thinks of the way back.",
  },
  {
    name: "careful",
    title: "Careful",
    description: "Goes for food only if there is a way out, and keeps clear of other heads.",
  },
  {
    name: "solver",
    title: "Solver",
    description: "Alone on an empty board, fills all of it in few steps.",
    thinksLong: true,
  },
  {
    name: "apex-easy",
    title: "Apex (easy)",
    description: "Keeps out of plain danger, but can be trapped.",
    thinksLong: true,
  },
  {
    name: "apex-normal",
    title: "Apex (normal)",
    description: "Fights for territory, but looks only a little way ahead.",
    thinksLong: true,
  },
  {
    name: "apex",
    title: "Apex (hard)",
    description: "Searches ahead in every game, for food and territory. The one to beat.",
    thinksLong: true,
  },
] as const satisfies readonly CatalogueEntry[];

export type BuiltInName = (typeof CATALOGUE)[number]["name"];

export function catalogueEntryOf(name: string): CatalogueEntry | undefined {
  return CATALOGUE.find((listing) => listing.name === name);
}
