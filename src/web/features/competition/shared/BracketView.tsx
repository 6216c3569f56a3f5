import type { JSX } from "preact";
import type { Final, FinalMatch, FinalSide } from "../../../../protocol/competition/public.ts";
import { FittedName } from "./FittedName.tsx";
import { currentMatch, currentRound, tieBreakOf } from "./rounds.ts";
import "./bracket.css";

/** More would be too small to read. */
const MAX_ROUNDS = 4;
const MAX_MATCHES_PER_COLUMN = 8;

/** It fills its parent, and leaves out far rounds of a large final to keep the near ones legible. */
export function BracketView({ final }: { final: Final }): JSX.Element {
  const from =
    final.stage === "over"
      ? final.rounds.length - MAX_ROUNDS
      : Math.min(currentRound(final), final.rounds.length - MAX_ROUNDS + 1);
  const first = Math.max(0, from);
  const rounds = final.rounds.slice(first);
  const present = currentMatch(final);
  const trees =
    (rounds[0]?.matches.length ?? 0) > MAX_MATCHES_PER_COLUMN
      ? halvesOf(rounds.slice(0, 2))
      : [rounds];
  const shape = { "--down": trees[0]?.[0]?.matches.length, "--across": trees.flat().length };
  return (
    <div class="bracket" role="group" aria-label="Bracket">
      {trees.map((tree, half) => (
        <div key={half} class="bracket-tree" style={shape}>
          {tree.map(({ name, matches }) => (
            <div key={name} class="bracket-round">
              <h2>{name}</h2>
              <ol>
                {matches.map((match, index) => (
                  <li key={index}>
                    <MatchCard match={match} isCurrent={match === present} />
                  </li>
                ))}
              </ol>
            </div>
          ))}
        </div>
      ))}
    </div>
  );
}

function halvesOf(rounds: Final["rounds"]): Final["rounds"][] {
  return [0, 1].map((half) =>
    rounds.map(({ name, matches }) => ({
      name,
      matches: matches.slice((half * matches.length) / 2, ((half + 1) * matches.length) / 2),
    })),
  );
}

interface MatchCardProps {
  match: FinalMatch;
  isCurrent: boolean;
}

export function MatchCard({ match, isCurrent }: MatchCardProps): JSX.Element {
  return (
    <div class="match-card" aria-current={isCurrent}>
      {match.sides.map((side, index) =>
        side ? (
          <Side key={index} side={side} match={match} />
        ) : (
          <p key={index} class="lost">
            <small />
            {match.isBye ? "Bye" : "…"}
          </p>
        ),
      )}
    </div>
  );
}

function Side({ side, match }: { side: FinalSide; match: FinalMatch }): JSX.Element {
  const hasWon = match.winner === side.id;
  const fate = hasWon ? "won" : "lost";
  return (
    <p class={match.winner === null ? "" : fate}>
      <small title="Seed">{side.seed}</small>
      <FittedName name={side.name} />
      {hasWon && <span class="visually-hidden">wins</span>}
      {hasWon && match.isTieBreak && (
        <em title={tieBreakOf(match) ?? ""}>
          {match.sides.every((one) => one?.score === side.score) ? "on seed" : "on score"}
        </em>
      )}
      {match.games.length > 0 && <b>{side.wins}</b>}
    </p>
  );
}
