import { bestFirst, type Score } from "../../replays/leaderboard.ts";
import { itemAt } from "../../util/lists.ts";
import type { StoredScore } from "./score-lines.ts";

/** For more new scores than this, one sort is quicker than finding the place of each. */
const MAX_INSERTED = 1000;

/** The stored scores, in memory, by game and by leaderboard. */
export class ScoreIndex {
  private readonly byGame = new Map<string, StoredScore[]>();
  /** Each is best first. */
  private readonly byBoard = new Map<string, StoredScore[]>();

  /** A score counts once, even if two servers on one folder have both written it. */
  add(scores: readonly StoredScore[]): void {
    const isMany = scores.length > MAX_INSERTED;
    for (const score of scores) {
      if (this.has(score)) continue;
      listAt(this.byGame, score.id).push(score);
      if (score.board === null) continue;
      const ranking = listAt(this.byBoard, score.board);
      if (isMany) ranking.push(score);
      else ranking.splice(indexAfterEquals(ranking, score), 0, score);
    }
    if (isMany) for (const ranking of this.byBoard.values()) ranking.sort(bestFirst);
  }

  has({ id, seat, name }: StoredScore): boolean {
    return this.ofGame(id).some((known) =>
      known.seat === undefined || seat === undefined ? known.name === name : known.seat === seat,
    );
  }

  ofGame(id: string): readonly StoredScore[] {
    return this.byGame.get(id) ?? [];
  }

  /** All of a leaderboard, best first. */
  ranking(board: string): readonly Score[] {
    return this.byBoard.get(board) ?? [];
  }

  /** The place, from 1, of a game's best ranked seat. */
  rankOf(id: string): number | null {
    const seats = this.ofGame(id);
    const board = seats.find((score) => score.board !== null)?.board;
    if (!board) return null;
    const ranking = this.ranking(board);
    const indices = seats
      .filter((score) => score.board === board)
      .map((score) => ranking.lastIndexOf(score, indexAfterEquals(ranking, score) - 1));
    return Math.min(...indices) + 1;
  }
}

/** A binary search. */
function indexAfterEquals(ranking: readonly Score[], score: Score): number {
  let [low, high] = [0, ranking.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (bestFirst(itemAt(ranking, middle), score) <= 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

function listAt(lists: Map<string, StoredScore[]>, key: string): StoredScore[] {
  const list = lists.get(key) ?? [];
  lists.set(key, list);
  return list;
}
