import { listOf } from "../../../engine/lists.ts";
import { resolveOpening } from "../../../game/setup.ts";
import type { Scene } from "../../board/scene.ts";
import type { Contest } from "../../play/contests.ts";
import { Match } from "../../play/match.ts";

export const SHOW_BOT = { name: "", bot: "careful" };

const TURNS_OF_A_FIXED_GAME = 60;

const posters = new Map<string, Promise<Scene>>();
let queue = Promise.resolve();

/** A moment from a real game between bots. They are played one by one, to keep the page quick. */
export function posterOf(contest: Contest): Promise<Scene> {
  let poster = posters.get(contest.hash);
  if (!poster) {
    queue = queue.then(() => new Promise((resolve) => setTimeout(resolve)));
    posters.set(contest.hash, (poster = queue.then(() => playPoster(contest))));
  }
  return poster;
}

function playPoster({ mode, isAdjustable, plan }: Contest): Scene {
  const { turns, ...poster } = mode.presentation.poster;
  const setup = isAdjustable ? resolveOpening({ mode: mode.id, ...poster }) : plan().setup;
  const match = new Match({ setup, participants: listOf(setup.players, () => SHOW_BOT) });
  const lastTurn = isAdjustable ? turns : TURNS_OF_A_FIXED_GAME;
  for (let turn = 0; turn < lastTurn && !match.over && match.botsAreReady(); turn++) {
    match.step(() => null);
  }
  return { ...match.scene, previous: null, events: [] };
}
