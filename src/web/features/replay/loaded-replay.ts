/** A replay or a Battlesnake log, made ready to watch. */
import { signal } from "@preact/signals";
import { isBattlesnakeLog, readLog } from "../../../battlesnake/log.ts";
import { verifyReplay } from "../../../replays/playback.ts";
import { parseReplay } from "../../../replays/read-replay.ts";
import type { Replay } from "../../../replays/replay.ts";
import type { Color } from "../../lib/board/palette.ts";
import type { Frame } from "../../lib/board/scene.ts";
import { PlaybackController } from "../../lib/playback/playback-controller.ts";
import { Timeline } from "../../lib/playback/timeline.ts";
import { BattlesnakeLogSource } from "./battlesnake-log-source.ts";

export interface LoadedReplay {
  playback: PlaybackController;
  names: readonly string[];
  colors?: Frame["colors"];
  /** A log is none, and so it can't be shared or taken over. */
  replay?: Replay;
  /** How it differs from what it claims. */
  problems: readonly string[];
}

/** The file that `#/replay` shows in place of its list. */
export const openedFile = signal<LoadedReplay | null>(null);

export function loadReplay(replay: Replay): LoadedReplay {
  return {
    playback: new PlaybackController(new Timeline(replay)),
    names: replay.players.map(({ name }) => name),
    replay,
    problems: verifyReplay(replay).problems,
  };
}

/** @throws An `InputError` if the text is neither, or is damaged. */
export function loadReplayFile(text: string): LoadedReplay {
  if (!isBattlesnakeLog(text)) return loadReplay(parseReplay(text));
  const log = readLog(text);
  return {
    playback: new PlaybackController(new BattlesnakeLogSource(log)),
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

/** Gives `#/replay` a file to show. It throws as `loadReplayFile` does. */
export function openReplayFile(text: string): void {
  openedFile.value = loadReplayFile(text);
}
