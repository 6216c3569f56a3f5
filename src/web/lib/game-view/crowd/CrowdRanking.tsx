import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Position, Snake } from "../../../../engine/types.ts";
import { isOut } from "../../../../game/is-out.ts";
import type { ResolvedSetup } from "../../../../game/resolved-setup.ts";
import { itemAt } from "../../../../util/lists.ts";
import { counted } from "../../../../util/text.ts";
import type { Scene } from "../../board/scene.ts";
import { SeatSwatch } from "../GameBoard.tsx";
import { HealthBar } from "../SnakeList.tsx";

/** Where a mode lists the living first, they win whatever the dead have scored. */
function compare({ mode }: ResolvedSetup, a: Snake, b: Snake): number {
  const byLife = Number(isOut(a)) - Number(isOut(b));
  return (mode.presentation.scoreLayout === "ranking" ? byLife : 0) || b.score - a.score || byLife;
}

/** Counted from 1. Equal snakes share a place. */
export function placeOf(setup: ResolvedSetup, { snakes }: Position, seat: number): number {
  const own = itemAt(snakes, seat);
  return (
    1 + snakes.filter((other) => other.role === "player" && compare(setup, other, own) < 0).length
  );
}

interface CrowdRankingProps {
  setup: ResolvedSetup;
  scene: ReadonlySignal<Scene>;
  names: readonly string[];
  ownSeats: readonly number[];
}

export function CrowdRanking({ setup, scene, names, ownSeats }: CrowdRankingProps): JSX.Element {
  const entries = scene.value.position.snakes
    .slice(0, names.length)
    .map((snake, seat) => ({ snake, seat }))
    .sort((a, b) => compare(setup, a.snake, b.snake));
  return (
    <ol class="crowd-ranking" aria-label="Ranking" style={{ "--rows": entries.length }}>
      {entries.map(({ snake, seat }) => (
        <li
          key={seat}
          class={isOut(snake) ? "out" : ""}
          aria-current={ownSeats.includes(seat) || undefined}
        >
          <SeatSwatch seat={seat} />
          <bdi>{names[seat]}</bdi>
          {isOut(snake) && <span class="visually-hidden">is out</span>}
          {snake.cutOffs ? (
            <small title={counted(snake.cutOffs, "cut-off")}>✂{snake.cutOffs}</small>
          ) : null}
          <b>{snake.score}</b>
          <HealthBar snake={snake} name={names[seat]} />
        </li>
      ))}
    </ol>
  );
}
