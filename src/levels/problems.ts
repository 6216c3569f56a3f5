import { Board, type CellIndex, type SnakeStart } from "../engine/board.ts";
import { Floor } from "../engine/floor.ts";
import { headingOf } from "../engine/heading.ts";
import type { Cell } from "../engine/types.ts";
import { capitalised, counted } from "../util/text.ts";
import { findErrors, type LevelProblem } from "./level-errors.ts";
import { inReadingOrder, type LevelPlan } from "./level-plan.ts";
import { MoveGraph } from "./move-graph.ts";
import { croppedToBoard } from "./write-level.ts";

/** Its message is a whole sentence. An error stops play, and a warning doesn't. */
export interface LevelDiagnostic extends LevelProblem {
  severity: "error" | "warning";
}

/** One for the next food, and one for the way out. */
const CELLS_FREE_AT_GOAL = 2;

/** All that is wrong with a plan, errors first. */
export function findProblems(plan: LevelPlan): LevelDiagnostic[] {
  const errors = findErrors(plan).map(({ message, cells }): LevelDiagnostic => {
    return { severity: "error", message: capitalised(message), cells: cells.map(copyCell) };
  });
  const warnings = [...checkEncoding(plan), ...findWarnings(croppedToBoard(plan))];
  return [...errors, ...warnings.map((one): LevelDiagnostic => ({ severity: "warning", ...one }))];
}

const copyCell = ({ x, y }: Cell): Cell => ({ x, y });

/** A file in another encoding, such as Windows-1252, is read with U+FFFD for each accent. */
function checkEncoding({ name, author, hint }: LevelPlan): LevelProblem[] {
  if (![name, author, hint].some((text) => text.includes("\uFFFD"))) return [];
  const message =
    "Some letters of the name, author or hint could not be read, and show as \uFFFD. Save the file as UTF-8, or type them again.";
  return [{ message, cells: [] }];
}

function findWarnings(plan: LevelPlan): LevelProblem[] {
  const board = new Board(plan);
  const starts = plan.starts.filter((start) => board.isFloor(board.indexOf(start)));
  const [first] = starts;
  if (!first) return [];
  const origins = starts.map((start) => board.indexOf(start));
  const floor = new Floor(board, origins);
  // Only a campaign has a goal, and it uses the first start.
  const room = starts.length === 1 ? floor : new Floor(board, [board.indexOf(first)]);
  return [
    ...starts.flatMap((start) => checkFacing(board, start)),
    ...checkFloor(board, floor, origins),
    ...checkGoal(plan, first, room),
  ];
}

function checkFacing(board: Board, start: SnakeStart): LevelProblem[] {
  const ahead = board.landing(board.indexOf(start), headingOf(start.heading));
  if (!board.isWall(ahead) && !board.isDeadlyHazard(ahead)) return [];
  const danger = board.isWall(ahead) ? "a wall" : "a hazard";
  return [{ message: `This start snake faces ${danger}.`, cells: [copyCell(start)] }];
}

function checkFloor(board: Board, floor: Floor, origins: CellIndex[]): LevelProblem[] {
  const reached: CellIndex[] = [];
  const unreached: CellIndex[] = [];
  for (let at = 0; at < board.indexCount; at++) {
    if (board.isFloor(at)) (floor.has(at) ? reached : unreached).push(at);
  }
  const moves = new MoveGraph(board, reached);
  const warn = (indexes: CellIndex[], fault: string): LevelProblem[] => {
    if (indexes.length === 0) return [];
    const cells = indexes.map((at) => board.cellOf(at)).sort(inReadingOrder);
    return [{ message: `${counted(indexes.length, "cell")} of floor ${fault}.`, cells }];
  };
  return [
    ...warn(unreached, "can't be reached"),
    ...warn(moves.withNoWayTo(origins), "can't be left: no way leads back to a start"),
    ...warn(moves.deadEnds(), "can't be left: a snake can't turn round in a dead end"),
  ];
}

function checkGoal(
  { goal, startLength }: LevelPlan,
  start: SnakeStart,
  room: Floor,
): LevelProblem[] {
  const max = room.size - Math.max(startLength, start.cells) - CELLS_FREE_AT_GOAL;
  if (goal <= max) return [];
  const message = `The goal of ${goal} can't fit: the snake has room to eat ${Math.max(0, max)}.`;
  return [{ message, cells: [] }];
}
