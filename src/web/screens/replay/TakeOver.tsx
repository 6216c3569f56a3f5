import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CATALOGUE } from "../../../bots/catalogue.ts";
import { withBotLimits } from "../../../game/bot-limits.ts";
import type { Replay, ReplayPlayer } from "../../../replays/replay.ts";
import { PERSON, usualOpponent } from "../../play/choices.ts";
import { startGame } from "../../play/current-game.ts";
import type { MatchPlan } from "../../play/match.ts";
import { participantsOf } from "../../play/plan.ts";
import type { Projector } from "./projector.ts";

/** Plays on from the turn that is shown, unranked. */
export function TakeOver({
  replay,
  projector,
}: {
  replay: Replay;
  projector: Projector;
}): JSX.Element {
  const { over, snakes, elapsedMs } = projector.scene.value.position;
  const living = replay.players.flatMap((_, seat) => (snakes[seat]?.alive ? [seat] : []));
  const [chosen, setChosen] = useState(replay.players.findIndex(({ kind }) => kind === "human"));
  const yours = living.includes(chosen) ? chosen : living[0];

  const takeOver = (): void => {
    const turn = projector.turn.peek();
    const { setup } = projector.timeline;
    const plan: MatchPlan = {
      setup: setup.players > 1 ? withBotLimits(setup) : setup,
      participants: participantsOf(
        replay.players.map((player, seat) => (seat === yours ? PERSON : standIn(player))),
      ),
      unranked: true,
      past: { moves: replay.moves.map((moves) => moves.slice(0, turn)), durationMs: elapsedMs },
    };
    projector.pause();
    startGame(plan, () => plan);
  };

  return (
    <div class="take-over">
      {living.length > 1 && (
        <select
          aria-label="The snake to take over"
          value={yours}
          onChange={(event) => setChosen(Number(event.currentTarget.value))}
        >
          {living.map((seat) => (
            <option key={seat} value={seat}>
              {replay.players[seat]?.name}
            </option>
          ))}
        </select>
      )}
      <button class="button" disabled={over || yours === undefined} onClick={takeOver}>
        Take over from here
      </button>
    </div>
  );
}

/** The recorded moves of the others would make no sense in a changed game, so bots play them. */
function standIn({ name, kind }: ReplayPlayer): string {
  // A game in the browser has the bot's title, and one from the command line its name.
  const unnumbered = name.replace(/ \d+$/, "");
  const same = CATALOGUE.find(
    (bot) => kind === "bot" && [bot.name, bot.title].some((called) => called === unnumbered),
  );
  return same?.name ?? usualOpponent(1);
}
