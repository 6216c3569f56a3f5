/** Bots play the home screen's games while the app is built, so it opens with no bot's or mode's code. */
import { createBuiltInBot } from "../../../arena/built-in-bot.ts";
import { Referee } from "../../../arena/referee.ts";
import { type ResolvedSetup, setupOf } from "../../../game/resolved-setup.ts";
import { MODES } from "../../../modes/index.ts";
import type { Mode } from "../../../modes/mode.ts";
import type { Recording } from "../../../replays/recording.ts";
import { listOf } from "../../../util/lists.ts";
import type { Scene } from "../../lib/board/scene.ts";
import { stillScene } from "../../lib/board/still-scene.ts";
import { DEMO_BOT, demoSetup, FIRST_DEMO_SEED } from "./demo-setups.ts";
import { packCells } from "./packed-cells.ts";

const THUMBNAIL_BOT = "careful";

/** What a card on the home screen shows. */
export interface Card {
  hash: string;
  title: string;
  tagline: string;
  scene: Scene;
}

export interface Recordings {
  /** A string of moves for each seat. */
  firstDemo: readonly string[];
  /** A `Card` for each mode, packed. */
  cards: string;
}

export async function compute(): Promise<Recordings> {
  const { moves } = await record(demoSetup(FIRST_DEMO_SEED), DEMO_BOT);
  return { firstDemo: moves, cards: packCells(await Promise.all(MODES.map(cardOf))) };
}

async function cardOf(mode: Mode): Promise<Card> {
  const { poster } = mode.presentation;
  const { game, setup } = await record(setupOf(mode, poster), THUMBNAIL_BOT, poster.turns);
  const { id, title, tagline } = mode;
  return {
    hash: `#/play/${id}`,
    title,
    tagline,
    scene: pictureOf(stillScene(game, setup)),
  };
}

/** Figures that no picture shows are made alike, so that they compress. */
function pictureOf({ position, ...scene }: Scene): Scene {
  const snakes = position.snakes.map((snake) => ({
    ...snake,
    score: 0,
    health: null,
    death: null,
  }));
  const food = position.food.map(({ x, y, kind }) => ({ points: 1, kind, x, y }));
  return { ...scene, events: [], position: { ...position, tickMs: 1, elapsedMs: 0, snakes, food } };
}

async function record(setup: ResolvedSetup, bot: string, maxSteps?: number): Promise<Recording> {
  const bots = listOf(setup.players, (seat) => createBuiltInBot(bot, setup.seed, seat));
  const referee = new Referee(setup, bots);
  await referee.run({ maxSteps });
  return referee.recording;
}
