import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { allAbout } from "../../../test/support/all-about.ts";
import { keysOf } from "../../../test/support/floor.ts";
import { circler, drive, forager } from "../../../test/support/move-choosers.ts";
import { referenceGames } from "../../../test/support/reference-games.ts";
import { SETUP_FAMILIES } from "../../../test/support/setups.ts";
import { asFile, chaos, loadModule } from "../../../test/support/twist-modules.ts";
import { builtInBotFactory } from "../../arena/built-in-bot.ts";
import { playGame } from "../../arena/play-game.ts";
import { Referee } from "../../arena/referee.ts";
import { simulate } from "../../bot-api/index.ts";
import { createGame, replayPositions, restoreGame } from "../../index.ts";
import { cellKey } from "../../levels/level-plan.ts";
import { verifyReplayAndTwists } from "../../replays/playback.ts";
import { parseReplay } from "../../replays/read-replay.ts";
import { Recording } from "../../replays/recording.ts";
import { TWIST_IDS } from "../../twist-api/built-in-ids.ts";
import { resolveSetup } from "../setup.ts";
import { withTwistsLoaded } from "./twisted-setup.ts";

const STEPS = 60;
const SEED = Number(process.env.FUZZ_SEED ?? 2026);
const CHAOS_FILE = asFile(chaos);

const mixes = fc.oneof(
  fc.shuffledSubarray([...TWIST_IDS], { minLength: 1, maxLength: 3 }),
  fc.shuffledSubarray([...TWIST_IDS, chaos], { minLength: 1 }),
  fc.constant([chaos]),
);

function fromFiles(setup) {
  const twists = setup.twists.map((twist) => (twist === chaos ? CHAOS_FILE : twist));
  return withTwistsLoaded(resolveSetup({ ...setup, twists }), loadModule);
}

/** Steps a recording, as `drive` steps a game. */
function record(setup, driver, steps) {
  const recording = new Recording(setup);
  const positions = [recording.game.position()];
  while (!recording.game.over && positions.length <= steps) {
    recording.step(driver(recording.game));
    positions.push(recording.game.position());
  }
  return { recording, positions };
}

describe.each(SETUP_FAMILIES)("random twists in $family", ({ setups, runs }) => {
  const stepsOf = referenceGames(STEPS);
  const always = (title, check, numRuns = runs + 5) =>
    test(title, async () => {
      const property = fc.asyncProperty(setups, mixes, fc.nat(), async (setup, twists, style) => {
        await check({ ...setup, twists }, style);
      });
      await fc.assert(property, { seed: SEED, numRuns });
    });

  always("the same setup and moves give the same game, in which no twist fails", (setup, style) => {
    const again = createGame(setup);
    for (const { moves, told } of stepsOf(setup, style)) {
      again.step(moves);
      expect(allAbout(again)).toBe(told);
    }
    expect(again.position().twistFailure).toBeNull();
  });

  always("saving and restoring at every step changes nothing", (setup, style) => {
    const throughJson = (one) => restoreGame(JSON.parse(JSON.stringify(one.save())), setup);
    let restored = throughJson(createGame(setup));
    for (const { moves, told } of stepsOf(setup, style)) {
      restored.step(moves);
      restored = throughJson(restored);
      expect(allAbout(restored)).toBe(told);
    }
  });

  always("cloning at every step changes nothing", (setup, style) => {
    let clone = createGame(setup).clone();
    for (const { moves, told } of stepsOf(setup, style)) {
      const original = clone;
      original.step(moves);
      clone = original.clone();
      drive(original, circler, 3);
      expect(allAbout(clone)).toBe(told);
    }
  });

  always("resuming or taking over at any turn changes nothing", async (setup, style) => {
    const resolved = await fromFiles(setup);
    const { recording, positions } = record(resolved, forager(style), STEPS);
    const turn = style % positions.length;
    const sources = recording.moves.map(() => ({ poll: () => null }));
    const referee = new Referee(resolved, sources);
    referee.fastForward(recording.moves.map((letters) => letters.slice(0, turn)));
    expect(referee.recording.game.position()).toEqual(positions[turn]);
    referee.fastForward(recording.moves);
    expect(allAbout(referee.recording.game)).toBe(allAbout(recording.game));
    expect(referee.recording.game.twistRecords).toEqual(recording.game.twistRecords);
  });

  always(
    "a replay shows the same game without the code, and verifies with it",
    async (setup, style) => {
      const limited = { ...setup, options: { ...setup.options, maxTurns: STEPS } };
      const { recording, positions } = record(await fromFiles(limited), forager(style), STEPS);
      const players = recording.moves.map(() => ({ name: "Ada", kind: "human" }));
      const details = { date: "2026-01-01T00:00:00Z", durationMs: 0, players };
      const json = JSON.stringify(recording.toReplay(details));
      expect(JSON.stringify([...replayPositions(json)])).toBe(JSON.stringify(positions));
      expect((await verifyReplayAndTwists(parseReplay(json), loadModule)).problems).toEqual([]);
    },
  );

  always("a simulation begins with the turn's board and memories", (setup, style) => {
    for (const { nextTurn: turn } of stepsOf(setup, style)) {
      const { board, twists } = simulate(turn)?.observe(0) ?? turn;
      expect(JSON.stringify([board, twists])).toBe(JSON.stringify([turn.board, turn.twists]));
    }
  });

  always(
    "a simulated step moves, feeds and kills the snakes as the real one does",
    (setup, style) => {
      const builtIn = setup.twists.filter((twist) => twist !== chaos);
      const game = createGame({ ...setup, twists: builtIn });
      const driver = forager(style);
      for (let step = 0; step < STEPS && !game.over; step++) {
        const [turn, moves] = [game.observe(0), driver(game)];
        const simulation = simulate(turn);
        game.step(moves);
        const hasComeBack = game.events().some(({ type }) => type === "re-entered");
        if (!simulation || hasComeBack || dependsOnLuck(turn, game)) continue;
        simulation.step(moves);
        expect(fatesIn(simulation)).toEqual(fatesIn(game));
      }
    },
  );

  always("nothing lands on an occupied cell", (setup, style) => {
    expect(clashes(createGame(setup).position())).toEqual([]);
    for (const { before, after } of stepsOf(setup, style)) {
      expect(clashes(after)).toEqual([]);
      expect(placedUnderSnakes(before, after)).toEqual([]);
    }
  });

  always(
    "a game among bots ends by itself",
    async (setup) => {
      const resolved = resolveSetup(setup);
      const factory = builtInBotFactory("greedy");
      const bots = Array.from({ length: setup.players }, (_, seat) => factory.create(1, seat));
      const { recording, twistFailure } = await playGame(resolved, bots);
      expect([recording.game.over, twistFailure]).toEqual([true, undefined]);
    },
    Math.ceil(runs / 4),
  );
});

test("a bot that poison keeps short, and that so never dies, is stopped after 20,000 turns", async () => {
  const setup = resolveSetup({ mode: "classic", seed: 1, twists: ["poison"] });
  const { result } = await playGame(setup, [builtInBotFactory("greedy").create(1, 0)]);
  expect(result).toMatchObject({ turns: 20_000, players: [{ alive: true }] });
});

/** Whether a step's effect on the snakes hung on something that a bot can't know. */
function dependsOnLuck({ board, twists = [] }, game) {
  const has = (...ids) => twists.some(({ id }) => ids.includes(id));
  const saw = (...types) => game.events().some(({ type }) => types.includes(type));
  const rolls = keysOf(twists.find(({ id }) => id === "runaway")?.memory.rolls ?? []);
  return (
    board.snakes.some(({ role }) => role === "enemy") ||
    saw("level-left") ||
    (saw("warped", "died") && board.portals.some(({ kind }) => kind === "random")) ||
    // A fruit's first roll goes any way.
    (has("runaway") && board.food.some((fruit) => !rolls.has(cellKey(fruit)))) ||
    // What has just been put down at random may lie in the way of a jump.
    (saw("ate") &&
      has("warp", "flip") &&
      has("walls", "keys", "crates", "poison", "mines", "arrows"))
  );
}

const fatesIn = (game) =>
  game.position().snakes.map(({ body, score, health, death }) => ({ body, score, health, death }));

/** Food may share the exit's cell on a full board, and where snakes have health a hazard is floor. */
function thingsIn({ food, boosts, items, walls, hazards, portals, snakes }) {
  return [
    ...[...food, ...boosts, ...items, ...walls, ...portals.filter(({ kind }) => kind !== "exit")],
    ...(snakes[0].health === null ? hazards : []),
  ];
}

function clashes(position) {
  const keys = thingsIn(position).map(cellKey);
  return keys.filter((key, index) => keys.indexOf(key) < index);
}

/** New things on a cell that a snake lay on both before and after the step. */
function placedUnderSnakes(before, after) {
  if (before.level?.index !== after.level?.index) return [];
  const old = keysOf(thingsIn(before));
  const covered = after.snakes.flatMap(({ alive, body }, index) => {
    const earlier = keysOf(before.snakes[index].body);
    return alive ? body.slice(1).filter((cell) => earlier.has(cellKey(cell))) : [];
  });
  const keys = keysOf(covered);
  return thingsIn(after).filter((cell) => !old.has(cellKey(cell)) && keys.has(cellKey(cell)));
}
