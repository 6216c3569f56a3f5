/** What the organiser is told of twists that have failed. A change of the game clears it. */
import type { TwistProblem, TwistTrouble } from "../../../protocol/competition/twists.ts";
import {
  getCompetition,
  type StoredCompetition,
  type Transaction,
  updateCompetition,
} from "./competitions.ts";

/** @param playedIn The competition as it was when the game began. */
export async function addTwistFailure(
  { db }: Transaction,
  playedIn: StoredCompetition,
  problem: TwistProblem,
  stage: "ladder" | "final",
): Promise<void> {
  const competition = await getCompetition(db, playedIn.id);
  if (competition.season !== playedIn.season) return;
  const { games = 0, hasStoppedFinal = false } = competition.twistTrouble ?? {};
  const trouble: TwistTrouble = {
    ...problem,
    games: games + Number(stage === "ladder"),
    hasStoppedFinal: hasStoppedFinal || stage === "final",
  };
  await updateCompetition({ db, competition }, { twistTrouble: JSON.stringify(trouble) });
}

/** Another final is beginning. */
export async function forgetStoppedFinal(tx: Transaction): Promise<void> {
  const { twistTrouble } = tx.competition;
  if (!twistTrouble) return;
  const left = twistTrouble.games > 0 && { ...twistTrouble, hasStoppedFinal: false };
  await updateCompetition(tx, { twistTrouble: left ? JSON.stringify(left) : null });
}
