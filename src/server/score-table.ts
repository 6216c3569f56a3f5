import { bestFirst, type Score } from "../replays/scores.ts";
import type { StoredScore } from "./score-lines.ts";

/** The stored scores, in memory, by game and by leaderboard. */
export class ScoreTable {
  private readonly byGame = new Map<string, StoredScore[]>();
  private readonly byBoard = new Map<string, StoredScore[]>();
  private readonly unsortedBoards = new Set<string>();

  /** A score counts once, even if two servers on one folder have both written it. */
  add(score: StoredScore): void {
    if (this.has(score)) return;
    addTo(this.byGame, score.id, score);
    if (score.board === null) return;
    addTo(this.byBoard, score.board, score);
    this.unsortedBoards.add(score.board);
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
    const scores = this.byBoard.get(board) ?? [];
    return this.unsortedBoards.delete(board) ? scores.sort(bestFirst) : scores;
  }

  /** The place, from 1, of a game's best ranked seat. */
  rankOf(id: string): number | null {
    const board = this.ofGame(id).find((score) => score.board !== null)?.board;
    return board ? this.ranking(board).findIndex((score) => score.id === id) + 1 : null;
  }
}

function addTo(lists: Map<string, StoredScore[]>, key: string, score: StoredScore): void {
  const list = lists.get(key);
  if (list) list.push(score);
  else lists.set(key, [score]);
}
