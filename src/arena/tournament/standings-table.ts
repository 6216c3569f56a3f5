import { ordinal, rate, type Rating, rating as newRating } from "openskill";
import { itemAt, listOf } from "../../util/lists.ts";
import { MeanScore } from "../mean-score.ts";
import { type GamePlacings, wonAlone } from "./schedule.ts";
import type { TournamentStanding } from "./summary.ts";

/** OpenSkill lets skill drift between games, as people's does. A bot's stays as it is. */
const NO_DRIFT = 0;

interface Row extends Omit<TournamentStanding, "rating"> {
  /** By bot: the games in which this one finished ahead of it. */
  readonly beat: number[];
  readonly scores: MeanScore;
}

type Skill = Pick<
  TournamentStanding,
  "rating" | "mu" | "sigma" | "score" | "scoreLow" | "scoreHigh"
>;

export interface TournamentRanking {
  /** The bots, best first. */
  readonly order: number[];
  readonly standings: TournamentStanding[];
  /** As in `ReportIndex`. */
  readonly beat: number[][];
}

/** The running totals of a tournament. Its size does not depend on the number of games. */
export class StandingsTable {
  games = 0;
  private readonly rows: Row[];
  private readonly isSolo: boolean;

  constructor(names: readonly string[], isSolo: boolean) {
    this.isSolo = isSolo;
    this.rows = names.map((name) => ({
      name,
      ...newRating(),
      wins: 0,
      games: 0,
      faults: 0,
      deaths: {},
      scores: new MeanScore(),
      beat: listOf(names.length, () => 0),
    }));
  }

  ratingOf(bot: number): Rating {
    const { mu, sigma } = itemAt(this.rows, bot);
    return { mu, sigma };
  }

  add(placings: GamePlacings): void {
    const { seats } = placings;
    const teams = seats.map(({ bot }) => [this.ratingOf(bot)]);
    const rank = seats.map(({ place }) => place);
    const ratedTeams = this.isSolo ? teams : rate(teams, { rank, tau: NO_DRIFT });
    // Where nobody could play there is nothing to learn.
    const isRated = !placings.isVoid && seats.some(({ forfeit }) => forfeit === undefined);
    this.games++;
    seats.forEach(({ bot, place, score, faults, death, forfeit }, seat) => {
      const row = itemAt(this.rows, bot);
      if (isRated) Object.assign(row, itemAt(ratedTeams, seat)[0]);
      if (isRated) row.scores.add(score);
      row.games++;
      row.faults += faults;
      if (wonAlone(placings, seat)) row.wins++;
      if (death) row.deaths[death] = (row.deaths[death] ?? 0) + 1;
      if (forfeit !== undefined) row.problem ??= forfeit;
      for (const other of seats) {
        if (place < other.place) row.beat[other.bot] = itemAt(row.beat, other.bot) + 1;
      }
    });
  }

  /** By `reach`, then by rating, then in the order given. */
  ranking(reach: (bot: number) => number): TournamentRanking {
    // Alone, a bot that never played has no score to lead by, even where the others' are below 0.
    const hasNoScore = ({ scores }: Row): number => Number(this.isSolo && scores.count === 0);
    const ranked = this.rows
      .map((row, bot) => ({ bot, row, reach: reach(bot), skill: this.skillOf(row) }))
      .sort(
        (a, b) =>
          b.reach - a.reach ||
          hasNoScore(a.row) - hasNoScore(b.row) ||
          b.skill.rating - a.skill.rating,
      );
    const order = ranked.map(({ bot }) => bot);
    return {
      order,
      standings: ranked.map(({ row, skill }) => {
        const { name, wins, games, faults, deaths, problem } = row;
        const standing = { name, ...skill, wins, games, faults, deaths: { ...deaths } };
        return problem === undefined ? standing : { ...standing, problem };
      }),
      beat: ranked.map(({ row }) => order.map((other) => itemAt(row.beat, other))),
    };
  }

  private skillOf(row: Row): Skill {
    if (!this.isSolo) return { rating: ordinal(row), mu: row.mu, sigma: row.sigma };
    const { mean, standardError, margin } = row.scores;
    const interval = margin !== null && { scoreLow: mean - margin, scoreHigh: mean + margin };
    return { rating: mean, mu: mean, sigma: standardError ?? 0, score: mean, ...interval };
  }
}
