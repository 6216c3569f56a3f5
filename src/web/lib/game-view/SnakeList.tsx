import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Snake } from "../../../engine/types.ts";
import { FULL_HEALTH } from "../../../rules/common-fields.ts";
import type { Scene } from "../board/scene.ts";
import { SeatSwatch } from "./GameBoard.tsx";
import "../ui/progress.css";
import "./snake-list.css";

const LOW_HEALTH = 25;

interface SnakeListProps {
  scene: ReadonlySignal<Scene>;
  names: readonly string[];
  /** By score, the living first, and not by seat. */
  ordered: boolean;
}

export function SnakeList({ scene, names, ordered }: SnakeListProps): JSX.Element | null {
  const { snakes } = scene.value.position;
  if (names.length === 1 && snakes[0]?.health === null) return null;
  const entries = snakes.slice(0, names.length).map((snake, seat) => ({ ...snake, seat }));
  if (ordered) entries.sort((a, b) => +b.alive - +a.alive || b.score - a.score);
  return (
    <ol class="ranking-list" aria-label="Ranking">
      {entries.map(({ seat, score, alive, health }) => (
        <li key={seat} class={alive ? "" : "out"}>
          <SeatSwatch seat={seat} />
          <bdi>{names[seat]}</bdi>
          {!alive && <span class="visually-hidden">is out</span>}
          <b>{score}</b>
          <HealthBar snake={{ alive, health }} name={names[seat]} />
        </li>
      ))}
    </ol>
  );
}

export function HealthBar({
  snake: { alive, health },
  name,
}: {
  snake: Pick<Snake, "alive" | "health">;
  name?: string;
}): JSX.Element | null {
  if (!alive || health === null) return null;
  return (
    <progress
      class={health > LOW_HEALTH ? "" : "low"}
      value={health}
      max={FULL_HEALTH}
      title={`Health ${health}`}
      aria-label={`Health of ${name}`}
    />
  );
}
