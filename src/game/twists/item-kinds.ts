import type { ItemKind } from "../../engine/grid.ts";
import type { ItemStyle } from "../../engine/types.ts";

/**
 * One twist's kinds of item. If another twist of the game has a kind of the same name, this one's
 * gets a number in positions, and only the twist itself knows it by the name that it declared.
 */
export class TwistItemKinds {
  /** By the declared name. */
  readonly kinds = new Map<string, ItemKind>();
  /** By the name in a position. */
  readonly styles: Readonly<Record<string, ItemStyle>>;
  private readonly swaps = new Map<string, string>();

  /** @param taken The names that other twists have. This one's are added. */
  constructor(items: Readonly<Record<string, ItemStyle>>, taken: Set<string>) {
    const styles = Object.entries(items).map(([declared, style]): [string, ItemStyle] => {
      let name = declared;
      const isTaken = (): boolean =>
        taken.has(name) || (name !== declared && Object.hasOwn(items, name));
      for (let number = 2; isTaken(); number++) name = `${declared} ${number}`;
      taken.add(name);
      if (name !== declared) this.swaps.set(name, declared).set(declared, name);
      this.kinds.set(declared, { name, shownAs: "item", isSolid: style.solid });
      return [name, style];
    });
    this.styles = Object.fromEntries(styles);
  }

  /** What this twist calls a kind that is in a position. */
  ownName(name: string): string {
    return this.swaps.get(name) ?? name;
  }
}
