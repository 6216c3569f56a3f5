/** A replay or a Battlesnake log, made ready to watch. */
import { signal } from "@preact/signals";
import { isBattlesnakeLog, readLog } from "../../../battlesnake/log.ts";
import { verifyReplay } from "../../../replays/playback.ts";
import { parseReplay } from "../../../replays/read-replay.ts";
import type { Replay } from "../../../replays/replay.ts";
import type { Color } from "../../board/palette.ts";
import type { Frame } from "../../board/scene.ts";
import { LogFootage } from "./log-footage.ts";
import { Projector } from "./projector.ts";
import { Timeline } from "./timeline.ts";

export interface Showing {
  projector: Projector;
  names: readonly string[];
  colors?: Frame["colors"];
  /** A log is none, and so it can't be shared or taken over. */
  replay?: Replay;
  /** How it differs from what it claims. */
  problems: readonly string[];
}

/** The file that `#/replay` shows in place of its list. */
export const openedFile = signal<Showing | null>(null);

export function showingOfReplay(replay: Replay): Showing {
  return {
    projector: new Projector(new Timeline(replay)),
    names: replay.players.map(({ name }) => name),
    replay,
    problems: verifyReplay(replay).problems,
  };
}

/** @throws An `InputError` if the text is neither, or is damaged. */
export function showingOfFile(text: string): Showing {
  if (!isBattlesnakeLog(text)) return showingOfReplay(parseReplay(text));
  const log = readLog(text);
  return {
    projector: new Projector(new LogFootage(log)),
    names: log.names,
    colors: unshared(log.colors),
    problems: [],
  };
}

/** Copies of one bot all ask for one colour, and are better told apart by their seats'. */
function unshared(colors: readonly (string | undefined)[]): Frame["colors"] {
  const isColor = (color = ""): color is Color => /^#[\da-f]{6}$/i.test(color);
  return colors.map((color) =>
    isColor(color) && colors.indexOf(color) === colors.lastIndexOf(color) ? color : undefined,
  );
}
