/** The official runner's log: a line for the game, a request body for each turn, and the result. */
import type { Position } from "../engine/types.ts";
import { InputError, messageOf } from "../util/errors.ts";
import { check, fields, isRecord, text as words } from "../util/schema.ts";
import { linesOf, quote } from "../util/text.ts";
import { readRequest } from "./read-request.ts";
import { SeatTracker } from "./seat-tracker.ts";
import type { GameRequest } from "./wire.ts";

const MAX_LOG_LENGTH = 64 * 1024 * 1024;
const MAX_TURNS = 20_000;
/** Turns times cells, since each turn's board is laid out in full. */
const MAX_CELL_TURNS = 20_000_000;

export interface BattlesnakeLog {
  /** By seat. */
  names: string[];
  colors: (string | undefined)[];
  options: Record<string, unknown>;
  /** The log has no causes of death, so a dead snake's `death` is null. */
  positions: Position[];
}

/** Whether a text is meant as a log, sound or not. */
export function isBattlesnakeLog(text: string): boolean {
  const [firstLine] = /[^\r\n]*/.exec(text.trimStart()) ?? [""];
  try {
    return isHeader(JSON.parse(firstLine));
  } catch {
    return false;
  }
}

function isHeader(data: unknown): boolean {
  return isRecord(data) && isRecord(data.ruleset);
}

/**
 * A log that stops before its result is read as far as it goes.
 * @throws An `InputError` that names the faulty line.
 */
export function readLog(text: string): BattlesnakeLog {
  if (text.length > MAX_LOG_LENGTH) {
    throw new InputError(`A Battlesnake log has at most ${MAX_LOG_LENGTH} characters.`);
  }
  const reader = new LogReader();
  linesOf(text).forEach((line, index) => {
    try {
      if (line.trim() !== "") reader.read(JSON.parse(line.trim()));
    } catch (error) {
      const cause = error instanceof SyntaxError ? "It is not JSON." : messageOf(error);
      throw new InputError(`Line ${index + 1} of the Battlesnake log can't be read. ${cause}`);
    }
  });
  const { tracker, options, positions } = reader;
  if (positions.length === 0) throw new InputError("This Battlesnake log has no turns.");
  return { names: tracker.names, colors: tracker.colors, options, positions };
}

class LogReader {
  readonly tracker = new SeatTracker();
  readonly positions: Position[] = [];
  options: Record<string, unknown> = {};
  private hasBegun = false;

  read(data: unknown): void {
    const last = this.positions.at(-1);
    if (last?.over) throw new InputError("It comes after the result. A log holds one game.");
    if (!this.hasBegun) {
      if (!isHeader(data)) throw new InputError("A log begins with the game and its ruleset.");
      this.hasBegun = true;
    } else if (last && isRecord(data) && "winnerId" in data) this.readResult(data, last);
    else this.readTurn(data, last);
  }

  private readTurn(data: unknown, last: Position | undefined): void {
    const request = readRequest(data);
    const { width, height } = request.board;
    const maxTurns = Math.min(MAX_TURNS, Math.floor(MAX_CELL_TURNS / (width * height)));
    if (this.positions.length > maxTurns) {
      throw new InputError(`A log of a ${width}×${height} board has at most ${maxTurns} turns.`);
    }
    const { setup, game } = this.tracker.update(request);
    const position = game.position();
    if (last) checkNextTurn(position, last);
    else this.options = { ...setup.options };
    this.positions.push({ ...position, elapsedMs: position.turn * position.tickMs });
  }

  private readResult(data: unknown, last: Position): void {
    const { winnerId } = check(fields({ winnerId: words(256) }), data, "result");
    const seat = this.tracker.seatOf(winnerId);
    if (seat < 0 && winnerId !== "") {
      throw new InputError(`The winner, ${quote(winnerId)}, is no snake of this game.`);
    }
    last.over = true;
    last.winners = seat < 0 ? [] : [seat];
  }
}

function checkNextTurn(next: Position, last: Position): void {
  if (next.turn !== last.turn + 1) {
    throw new InputError(`It has turn ${next.turn}, where turn ${last.turn + 1} is due.`);
  }
  if (next.width !== last.width || next.height !== last.height) {
    throw new InputError("The board changes its size.");
  }
  if (next.snakes.length !== last.snakes.length) {
    throw new InputError("It has a snake that was not there at the start.");
  }
}

/** The lines that a turn adds to a log: its own, after the game's or before the result if due. */
export function logLinesOf(
  request: GameRequest,
  { isFirst, position }: { isFirst: boolean; position: Position },
): string {
  const lines: object[] = isFirst ? [request.game, request] : [request];
  if (position.over) {
    const { snakes } = request.board;
    const winner = snakes.length === 1 ? snakes[0] : undefined;
    const isDraw = !winner && position.snakes.length > 1;
    lines.push({ winnerId: winner?.id ?? "", winnerName: winner?.name ?? "", isDraw });
  }
  return lines.map((line) => `${JSON.stringify(line)}\n`).join("");
}
