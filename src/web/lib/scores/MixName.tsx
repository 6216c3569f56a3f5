import type { JSX } from "preact";
import type { ResolvedSetup } from "../../../game/resolved-setup.ts";
import { mixName } from "../util/format.ts";

/** Says which twists a leaderboard is for, if any. */
export function MixName({ setup }: { setup: ResolvedSetup }): JSX.Element | null {
  const name = mixName(setup);
  return name ? (
    <p class="faint mix-name">
      With <bdi>{name}</bdi>
    </p>
  ) : null;
}
