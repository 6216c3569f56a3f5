import { type FixedPortal, isOnBoard } from "../engine/board.ts";
import { InputError } from "../engine/input-error.ts";
import { linesOf } from "../engine/text.ts";
import type { Cell } from "../engine/vocabulary.ts";
import { findErrors } from "./level-errors.ts";
import { LEVEL_LIMITS, LevelError, type LevelPlan } from "./level-plan.ts";
import { isHeaderLine, type ListedPortal, readHeader, type SourceLine } from "./read-header.ts";
import { mouthsOf, Picture } from "./read-picture.ts";

/** Reads our format. The plan that it returns is fit to play. */
export function readLevel(text: string): LevelPlan {
  if (text.length > LEVEL_LIMITS.textLength) throw new InputError("A level is at most 16 MB.");
  const lines = sourceLines(text);
  const pictureStart = lines.findIndex((line) => !isHeaderLine(line));
  const { settings, listedPortals } = readHeader(
    pictureStart < 0 ? lines : lines.slice(0, pictureStart),
  );
  if (pictureStart < 0) {
    throw new LevelError(
      (lines.at(-1)?.number ?? 0) + 1,
      1,
      "the picture of the board is missing.",
    );
  }

  const rows = lines.slice(pictureStart);
  const lateHeader = rows.find(isHeaderLine);
  if (lateHeader) {
    const cause = `header lines go above the picture, which begins on line ${rows[0]?.number ?? 1}.`;
    throw new LevelError(lateHeader.number, lateHeader.column, cause);
  }

  const picture = new Picture(rows);
  const drawn = picture.read();
  const portals = [...drawn.portals, ...listedPortals.flatMap((one) => portalsOf(one, picture))];
  const plan: LevelPlan = {
    ...settings,
    ...drawn,
    portals: portals.sort(inReadingOrder),
    starts: drawn.starts.toSorted(inReadingOrder),
  };
  const [error] = findErrors(plan);
  if (error) throw picture.errorAt(error.cells[0], error.message);
  return plan;
}

/** The lines that are neither blank nor a comment. */
function sourceLines(text: string): SourceLine[] {
  const lines: SourceLine[] = [];
  linesOf(text).forEach((raw, index) => {
    const trimmed = raw.trim();
    if (trimmed === "" || trimmed.startsWith(";")) return;
    lines.push({ text: trimmed, number: index + 1, column: raw.indexOf(trimmed) + 1 });
  });
  return lines;
}

function portalsOf({ line, ...portal }: ListedPortal, picture: Picture): FixedPortal[] {
  const outside = [portal, portal.to].find((cell) => !isOnBoard(picture, cell));
  if (outside) {
    const cause = `${outside.x},${outside.y} is not on this ${picture.width}×${picture.height} board.`;
    throw new LevelError(line.number, line.column, cause);
  }
  return portal.kind === "tunnel" ? mouthsOf(portal, portal.to) : [portal];
}

/** Top row first, each row from the left. */
export function inReadingOrder(a: Cell, b: Cell): number {
  return b.y - a.y || a.x - b.x;
}
