import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { counted } from "../../../../util/text.ts";
import { IconButton } from "../../../lib/ui/Icon.tsx";
import { dailyTitle, formatDay, mixName } from "../../../lib/util/format.ts";
import { otherOwners } from "../game/choices.ts";
import { scoreSoFar, type UnfinishedGame } from "../game/unfinished-games.ts";

interface UnfinishedListProps {
  games: readonly UnfinishedGame[];
  onResume: (game: UnfinishedGame) => void;
  onGiveUp: (game: UnfinishedGame) => void;
}

/** Games that were left on other options, twists, levels or days than the chosen ones. */
export function UnfinishedList({ games, ...actions }: UnfinishedListProps): JSX.Element | null {
  if (games.length === 0) return null;
  return (
    <section class="card" aria-label="Unfinished games">
      <h2>Unfinished games</h2>
      {games.map((game) => (
        <Row key={game.owner} game={game} {...actions} />
      ))}
    </section>
  );
}

function Row({
  game,
  onResume,
  onGiveUp,
}: Omit<UnfinishedListProps, "games"> & { game: UnfinishedGame }): JSX.Element {
  const { daily, unranked, setup } = game.plan;
  const score = useMemo(() => scoreSoFar(game), [game.date]);
  const owners = otherOwners(game.plan);
  const twists = mixName(setup);
  const board = setup.levels.length === 1 ? setup.levels[0]?.name : setup.mode.title;
  return (
    <div class="unfinished">
      <p>
        <b>{counted(score, "point")}</b>{" "}
        {owners && (
          <>
            for <bdi>{owners}</bdi>{" "}
          </>
        )}
        <small class="faint">
          {daily ? dailyTitle(daily) : `${board ?? ""}, ${formatDay(game.date)}`}
          {twists && `, with ${twists}`}
          {unranked && ", unranked"}
          {game.isSettled && ". It counts once the bots have played it out."}
        </small>
      </p>
      {!game.isSettled && (
        <>
          <button class="button" onClick={() => onResume(game)}>
            Go on
          </button>
          <IconButton icon="close" label="Give it up" onClick={() => onGiveUp(game)} />
        </>
      )}
    </div>
  );
}
