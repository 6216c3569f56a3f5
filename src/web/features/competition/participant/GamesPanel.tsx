import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameSummary } from "../../../../protocol/competition/participant.ts";
import { itemAt } from "../../../../util/lists.ts";
import { counted } from "../../../../util/text.ts";
import { Icon } from "../../../lib/ui/Icon.tsx";
import { competition } from "../shared/live-competition.ts";
import { me } from "./entry-sync.ts";
import { openOwnGame } from "./own-game.ts";
import { ordinal } from "./standing-text.ts";

export function GamesPanel(): JSX.Element {
  // While somebody is pointing, new games must not push the rows from under them.
  const [held, setHeld] = useState<GameSummary[] | null>(null);
  const games = held ?? me.value?.games ?? [];
  if (games.length === 0) return <p class="empty">{whyNoGames()}</p>;
  return (
    <div
      class="rows"
      onPointerEnter={() => setHeld(games)}
      onPointerLeave={() => setHeld(null)}
      onClick={() => setHeld(null)}
    >
      {games.map((game) => (
        <GameRow key={game.id} game={game} />
      ))}
    </div>
  );
}

function whyNoGames(): string {
  if (!me.value?.version) return "Submit your bot, and its games appear here.";
  const isAlone = (competition.value?.standings.length ?? 0) < 2;
  if (isAlone && competition.value?.settings.seats !== 1)
    return "Games begin when there is a second bot.";
  return competition.value?.hasTwistFailed
    ? "A twist has failed in some games, and those don't count. The organiser has been told."
    : "Its first game is on its way.";
}

function GameRow({ game }: { game: GameSummary }): JSX.Element {
  const { id, version, seat, players, turns, faults, firstFault } = game;
  const { place, score } = itemAt(players, seat);
  const rivals = players.toSpliced(seat, 1);
  return (
    <button
      class="row-button own-game"
      title="Look into this game"
      onClick={() => void openOwnGame(id)}
    >
      <Icon name="replay" />
      <b>{rivals.length > 0 ? placeAmong(rivals, place) : `Score ${score}`}</b>
      <span class="rivals">
        {rivals.length > 0 ? `${score} against ` : `in ${counted(turns, "turn")}`}
        {rivals.map((rival, index) => (
          <span key={index}>
            {index > 0 && ", "}
            <bdi>{rival.name}</bdi> ({rival.score})
          </span>
        ))}
      </span>
      <span class="faint">Version {version}</span>
      {faults > 0 && (
        <span class="error">
          {counted(faults, "fault")}: {firstFault}
        </span>
      )}
    </button>
  );
}

function placeAmong(rivals: GameSummary["players"], place: number): string {
  if (rivals.some((rival) => rival.place === place)) return `Joint ${ordinal(place)}`;
  if (place === 1) return "Won";
  return rivals.length === 1 ? "Lost" : ordinal(place);
}
