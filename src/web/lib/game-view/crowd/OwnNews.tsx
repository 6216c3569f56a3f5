import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { isOut } from "../../../../game/is-out.ts";
import type { Scene } from "../../board/scene.ts";
import { causeOfDeath } from "../cause-of-death.ts";

/** For so many steps it says who was cut off. */
const CREDIT_TURNS = 14;

interface OwnNewsProps {
  scene: ReadonlySignal<Scene>;
  names: readonly string[];
  seat: number;
}

/** What has just happened to the player's snake, which in a crowd is easily missed. */
export function OwnNews({ scene, names, seat }: OwnNewsProps): JSX.Element {
  const { position } = scene.value;
  const { snakes, turn, over } = position;
  const snake = snakes[seat];
  const credit = useRef({ cutOffs: snake?.cutOffs ?? 0, victim: "", turn: -Infinity }).current;
  const cutOffs = snake?.cutOffs ?? 0;
  if (cutOffs !== credit.cutOffs) {
    const victim = snakes.findIndex(({ death }) => death?.cause === "snake" && death.by === seat);
    const isNew = cutOffs > credit.cutOffs && victim >= 0;
    Object.assign(credit, { cutOffs, victim: names[victim], turn: isNew ? turn : -Infinity });
  }

  let news = "";
  if (snake?.death) {
    news = `You ${causeOfDeath(position, seat, names, true)}.${isOut(snake) ? "" : " Back in a moment…"}`;
  } else if (turn - credit.turn < CREDIT_TURNS) {
    news = `You cut ${credit.victim} off!`;
  }
  return (
    <p class="own-news" role="status" dir="auto">
      {over ? "" : news}
    </p>
  );
}
