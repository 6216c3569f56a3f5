import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { isRotated } from "../../../lib/game-view/orientation.ts";
import { isPhone, isTouchScreen } from "../../../lib/ui/appearance.ts";
import { KeyCaps } from "../controls/KeyCaps.tsx";
import type { Session } from "../game/session.ts";

/** What the game is waiting for, shown under the board, or on it away from the person's snake. */
export function Prompt({ session }: { session: Session }): JSX.Element | null {
  const phase = session.phase.value;
  const onlyBotsPlay = useComputed(
    () => session.scene.value.position.turn > 0 && !session.hasLivingPeople,
  );
  if (phase === "countdown") {
    return (
      <p class="countdown" role="timer" key={session.beat.value}>
        {session.beat.value}
      </p>
    );
  }
  if (phase === "loading") return <p class="prompt">Loading the twists…</p>;
  if (phase === "skipping") return <p class="prompt">Playing to the end…</p>;
  if (phase === "running" && onlyBotsPlay.value) {
    return (
      <button type="button" class="prompt skip" onClick={() => session.skipToResult()}>
        Skip to the result {!isTouchScreen.value && <kbd>Enter</kbd>}
      </button>
    );
  }
  if (!isWaiting(session) || isPhone.value) return null;

  const { position } = session.scene.value;
  const { snakes, width, height } = position;
  const head = snakes[session.peopleSeats[0] ?? 0]?.body[0];
  const isLow = head && (isRotated(position) ? head.x / width : head.y / height) < 0.4;
  return <Instructions session={session} class={isLow ? "prompt high" : "prompt"} />;
}

/** On a phone the same stands beside the board. It keeps its room, so that the board never jumps. */
export function Caption({ session }: { session: Session }): JSX.Element {
  return <Instructions session={session} class={isWaiting(session) ? "caption" : "caption done"} />;
}

function isWaiting({ phase }: Session): boolean {
  return phase.value === "waiting" || phase.value === "between-levels";
}

function Instructions({
  session,
  class: className,
}: {
  session: Session;
  class: string;
}): JSX.Element {
  const index = useComputed(() => session.scene.value.position.level?.index ?? -1).value;
  const { levels, twists } = session.match.plan.setup;
  const plan = levels[index]?.plan;
  const hint = plan && (plan.hint || twists?.rulesIn(index));
  return (
    <div class={className} role="status">
      {plan && <h2 dir="auto">{plan.name}</h2>}
      {hint && <p dir="auto">{hint}</p>}
      {index > 0 ? (
        <p class={session.hasHintToRead ? "faint late" : "faint"} key={index}>
          {isTouchScreen.value ? "Tap" : "Press a key"} to go on
        </p>
      ) : (
        <p class="faint">
          {isTouchScreen.value ? "Swipe" : <KeyCaps person={0} people={1} />} to start
        </p>
      )}
    </div>
  );
}
