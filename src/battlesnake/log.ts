/** The official runner's log: a line for the game, a request body for each turn, and the result. */
import type { Position } from "../engine/types.ts";
import { InputError, messageOf } from "../util/errors.ts";
import { check, isRecord } from "../util/schema.ts";
import { linesOf, quote } from "../util/text.ts";
import { anyCaseFields, fieldOf } from "./any-case.ts";
import { GameImporter, type ImportedGame } from "./imported-game.ts";
import { isRequest, readRequest, wordSchema } from "./read-request.ts";
import type { GameRequest } from "./wire.ts";

const resultSchema = anyCaseFields({ winnerId: wordSchema });

const HEADER_START = /^\{\s*"id"/i;
const RESULT_START = /^\s*\{\s*"winner_?id"/i;

/**
 * Whether a text is meant as a log, sound or not. With a damaged first line, it is told from a
 * server's record of bodies by its result, or by what is left of that line.
 */
export function isBattlesnakeLog(text: string): boolean {
  const trimmed = text.trim();
  const [firstLine = "", secondLine] = trimmed.split(/[\r\n]\s*/, 2);
  const first = parseLine(firstLine);
  if (isHeader(first)) return true;
  if (secondLine === undefined || isRequest(first)) return false;
  const lastBreak = Math.max(trimmed.lastIndexOf("\n"), trimmed.lastIndexOf("\r"));
  if (RESULT_START.test(trimmed.slice(lastBreak))) return true;
  return first === undefined && HEADER_START.test(firstLine) && isRequest(parseLine(secondLine));
}

/** Undefined if it is not JSON. */
function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/** The live site's game object has a ruleset too, and unlike this one a size. */
function isHeader(data: unknown): boolean {
  return isRecord(fieldOf(data, "ruleset")) && fieldOf(data, "width", "board") === undefined;
}

/**
 * A log that stops before its result is read as far as it goes.
 * @throws An `InputError` that names the faulty line.
 */
export function readLog(text: string): ImportedGame {
  const importer = new GameImporter();
  let hasBegun = false;
  linesOf(text).forEach((line, index) => {
    if (line.trim() === "") return;
    try {
      const data: unknown = JSON.parse(line.trim());
      if (hasBegun) readLine(data, importer);
      else if (isHeader(data)) hasBegun = true;
      else throw new InputError("A log begins with the game and its ruleset.");
    } catch (error) {
      const cause = error instanceof SyntaxError ? "It is not JSON." : messageOf(error);
      throw new InputError(`Line ${index + 1} of the Battlesnake log can't be read. ${cause}`);
    }
  });
  if (importer.positions.length === 0) throw new InputError("This Battlesnake log has no turns.");
  return importer.finish();
}

function readLine(data: unknown, importer: GameImporter): void {
  const last = importer.positions.at(-1);
  if (last?.over) throw new InputError("It comes after the result. A log holds one game.");
  if (last && fieldOf(data, "winnerId") !== undefined) {
    const { winnerId } = check(resultSchema, data, "result");
    const seat = importer.tracker.seatOf(winnerId);
    if (seat < 0 && winnerId !== "") {
      throw new InputError(`The winner, ${quote(winnerId)}, is no snake of this game.`);
    }
    Object.assign(last, { over: true, winners: seat < 0 ? [] : [seat] });
    return;
  }
  const request = readRequest(data);
  if (last && request.turn !== last.turn + 1) {
    throw new InputError(`It has turn ${request.turn}, where turn ${last.turn + 1} is due.`);
  }
  importer.add(request);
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
