import { listOf } from "../../../util/lists.ts";
import type { Scene } from "../../board/scene.ts";
import type { Contest } from "../../play/contests.ts";
import { Match } from "../../play/match.ts";
import recordings from "./recordings.ts?computed";
import { posterSetup } from "./show.ts";

const posters = new Map<string, Promise<Scene>>();
let queue = Promise.resolve();

/** A moment from a real game between bots. They are replayed one by one, to keep the page quick. */
export function posterOf(contest: Contest): Promise<Scene> {
  // The daily challenge's tagline has its day.
  const key = contest.hash + contest.tagline;
  let poster = posters.get(key);
  if (!poster) {
    queue = queue.then(() => new Promise((resolve) => setTimeout(resolve)));
    posters.set(key, (poster = queue.then(() => replayPoster(contest))));
  }
  return poster;
}

/** The daily challenge can't be recorded beforehand, so it is shown as it begins. */
function replayPoster({ mode, isAdjustable, plan }: Contest): Scene {
  const setup = isAdjustable ? posterSetup(mode) : plan().setup;
  const moves = (isAdjustable ? recordings.posters[mode.id] : undefined) ?? [];
  const participants = listOf(setup.players, () => ({ name: "" }));
  return {
    ...new Match({ setup, participants, past: { moves, durationMs: 0 } }).scene,
    events: [],
  };
}
