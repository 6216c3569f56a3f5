import { listOf } from "../../../util/lists.ts";
import type { Scene } from "../../lib/board/scene.ts";
import { sleep } from "../../lib/util/sleep.ts";
import { type Launcher, Match } from "../play/index.ts";
import { thumbnailSetup } from "./demo-setups.ts";
import recordings from "./recordings.ts?computed";

const thumbnails = new Map<string, Promise<Scene>>();
let queue = Promise.resolve();

/** A moment from a real game between bots. They are replayed one by one, to keep the page quick. */
export function thumbnailOf(launcher: Launcher): Promise<Scene> {
  // The daily challenge's tagline has its day.
  const key = launcher.hash + launcher.tagline;
  let thumbnail = thumbnails.get(key);
  if (!thumbnail) {
    queue = queue.then(() => sleep());
    thumbnails.set(key, (thumbnail = queue.then(() => replayThumbnail(launcher))));
  }
  return thumbnail;
}

/** The daily challenge can't be recorded beforehand, so it is shown as it begins. */
function replayThumbnail({ mode, isAdjustable, plan }: Launcher): Scene {
  const setup = isAdjustable ? thumbnailSetup(mode) : plan().setup;
  const moves = (isAdjustable ? recordings.thumbnails[mode.id] : undefined) ?? [];
  const players = listOf(setup.players, () => ({ name: "" }));
  return {
    ...new Match({ setup, players, past: { moves, durationMs: 0 } }).scene,
    events: [],
  };
}
