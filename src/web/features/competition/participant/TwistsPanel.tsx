import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { ItemStyle } from "../../../../engine/types.ts";
import { resolveTwists } from "../../../../game/twists/resolve-twists.ts";
import { isTwistFile } from "../../../../game/twists/twist-program.ts";
import { TWIST_SOURCES } from "../../../../twists/sources.ts";
import { posedPosition } from "../../../lib/board/posed-position.ts";
import type { Scene } from "../../../lib/board/scene.ts";
import { GameBoard } from "../../../lib/game-view/GameBoard.tsx";
import { hasFoodIn } from "../../../lib/twists/has-food.ts";
import { TwistSummary } from "../../../lib/twists/TwistSummary.tsx";
import { eventTwists } from "../shared/event-twists.ts";
import { competition } from "../shared/live-competition.ts";
import { TwistSourceButton } from "../shared/TwistSourceButton.tsx";

/** The twists that the organiser has set, with what a bot's author needs to know of them. */
export function TwistsPanel(): JSX.Element {
  const twists = eventTwists.value ?? [];
  // By the kinds that a bot sees, which differ from a twist's own if two have the same.
  const items = useMemo(() => Object.entries(resolveTwists(twists)?.itemStyles ?? {}), [twists]);
  const files = twists.flatMap((twist) => {
    if (typeof twist === "string") return { file: `${twist}.ts`, source: TWIST_SOURCES[twist] };
    return isTwistFile(twist) ? twist : [];
  });
  return (
    <div class="event-twists">
      <TwistSummary
        twists={twists}
        hasFood={!competition.value || hasFoodIn(competition.value.settings.mode)}
      />
      {items.length > 0 && (
        <ul class="event-items" aria-label="The twists' items">
          {items.map(([kind, style]) => (
            <Item key={kind} kind={kind} style={style} />
          ))}
        </ul>
      )}
      <div class="event-sources">
        {files.map((twist, index) => (
          <TwistSourceButton key={index} twist={twist} />
        ))}
      </div>
    </div>
  );
}

function Item({ kind, style }: { kind: string; style: ItemStyle }): JSX.Element {
  const scene = useMemo((): Scene => {
    const items = [{ x: 0, y: 0, kind, solid: style.solid }];
    const position = posedPosition({ width: 1, height: 1, items });
    return { position, previous: null, events: [], edges: "wrap", itemStyles: { [kind]: style } };
  }, [kind, style]);
  return (
    <li>
      <span>
        <GameBoard plain still frame={() => ({ scene, progress: 1 })} label={style.shape} />
      </span>
      <code>{kind}</code>
      {style.solid && <small class="faint">solid</small>}
    </li>
  );
}
