import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CATALOGUE } from "../../../bots/catalogue.ts";
import { withBotLimits } from "../../../game/bot-limits.ts";
import { countSeats } from "../../../game/resolved-setup.ts";
import type { Replay, ReplayPlayer } from "../../../replays/replay.ts";
import type { PlaybackController } from "../../lib/playback/playback-controller.ts";
import { Select } from "../../lib/ui/Select.tsx";
import { defaultOpponent, type MatchPlan, PERSON, playersOf, startMatch } from "../play/index.ts";

/** Plays on from the turn that is shown, unranked. Only then does the code of its twists run. */
export function TakeOver({
  replay,
  playback,
}: {
  replay: Replay;
  playback: PlaybackController;
}): JSX.Element {
  const { position } = playback.scene.value;
  const { over, snakes, elapsedMs } = position;
  const living = replay.players.flatMap((_, seat) => (snakes[seat]?.alive ? [seat] : []));
  const [chosen, setChosen] = useState(replay.players.findIndex(({ kind }) => kind === "human"));
  const yours = living.includes(chosen) ? chosen : living[0];

  const takeOver = (): void => {
    const turn = playback.turn.peek();
    // Those who had yet to join stay away.
    const latecomers = playback.timeline.setup.latecomers?.filter(
      (joins) => joins <= position.turn,
    );
    const setup = { ...playback.timeline.setup, latecomers };
    const seats = countSeats(setup);
    const plan: MatchPlan = {
      setup: setup.players > 1 ? withBotLimits(setup) : setup,
      players: playersOf(
        replay.players
          .slice(0, seats)
          .map((player, seat) => (seat === yours ? PERSON : standIn(player))),
      ),
      unranked: true,
      past: {
        moves: replay.moves.slice(0, seats).map((moves) => moves.slice(0, turn)),
        durationMs: elapsedMs,
      },
    };
    playback.pause();
    startMatch(plan, () => plan);
  };

  return (
    <div class="take-over">
      {living.length > 1 && (
        <Select
          label="The snake to take over"
          value={yours}
          options={living.map((seat) => [seat, replay.players[seat]?.name ?? ""])}
          onChoose={setChosen}
        />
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
  return same?.name ?? defaultOpponent(1);
}
