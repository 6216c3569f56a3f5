import { describe, expect, test } from "vitest";
import { shortestPath } from "../../../../bot-api/index.ts";
import { opposite, turnLeft } from "../../../../engine/directions.ts";
import { resolveSetup } from "../../../../game/setup.ts";
import { Session } from "./session.ts";

function sessionOf(mode, options = {}, players = [{ name: "Ada" }]) {
  const setup = resolveSetup({ mode, seed: 1, options, players: players.length });
  const session = new Session({ setup, players });
  let nowMs = 0;
  const wait = (ms, frameMs = 10) => {
    session.frame(nowMs);
    for (const endMs = nowMs + ms; nowMs < endMs - 1e-6;) session.frame((nowMs += frameMs));
  };
  const steer = (...directions) => directions.forEach((direction) => session.steer(0, direction));
  return { session, wait, steer, moves: () => session.match.recording.moves[0] };
}

/** Waits until they have been fetched. */
function botsOf({ match }) {
  return new Promise((resolve) => {
    match.onReady = resolve;
    match.botsAreReady();
  });
}

const ENDLESS = { edges: "wrap", foodCount: 0, tickMs: 100 };

describe("the clock", () => {
  test.each([30, 60, 75, 144, 240])("makes the same steps at %i frames a second", (rate) => {
    const { wait, steer, moves } = sessionOf("classic", ENDLESS);
    steer("right");
    wait(10_050, 1000 / rate);
    expect(moves()).toHaveLength(101);
  });

  test("makes several steps in a frame when steps are shorter than frames", () => {
    const { wait, steer, moves } = sessionOf("classic", { ...ENDLESS, tickMs: 5 });
    steer("right");
    wait(1000, 20);
    expect(moves()).toHaveLength(201);
  });

  test.each([100, 45, 34, 20, 10])(
    "makes one step only after a stall, at %i ms a step",
    (tickMs) => {
      const { wait, steer, moves } = sessionOf("classic", { ...ENDLESS, tickMs });
      steer("right");
      wait(5, 5);
      wait(2000, 2000);
      expect(moves()).toHaveLength(2);
    },
  );

  test("counts neither waiting, nor a pause, nor its countdown as time played", () => {
    const { session, wait, steer, moves } = sessionOf("classic", ENDLESS);
    wait(5000);
    steer("right");
    wait(250);
    session.pause();
    wait(5000);
    session.resume();
    wait(1700);
    expect([session.phase.value, session.playedMs, moves()]).toEqual(["countdown", 250, "rrr"]);
  });
});

describe("the first direction", () => {
  test.each(["classic", "hunted", "brainy"])("is waited for in %s, and is no reverse", (mode) => {
    const { session, wait, steer, moves } = sessionOf(mode);
    steer("left");
    wait(1000);
    expect([session.phase.value, moves()]).toEqual(["waiting", ""]);
    steer("up");
    expect([session.phase.value, moves()]).toEqual(["running", "u"]);
  });

  test("may be any for a lone head", () => {
    const { steer, moves } = sessionOf("portal");
    steer("left");
    expect(moves()).toBe("l");
  });
});

describe("turns between two steps", () => {
  test.each([
    ["two are both honoured, in order", "classic", ["up", "left"], "rull"],
    ["a third is dropped", "classic", ["up", "left", "down"], "rull"],
    ["a repeat takes no place in the queue", "classic", ["right", "up", "up", "left"], "rull"],
    ["nor does a reverse that the mode ignores", "classic", ["left", "up", "down", "left"], "rull"],
    ["two legal ones are no reversal", "hunted", ["up", "left"], "rull"],
    ["a reverse counts where it is fatal", "hunted", ["left"], "rl"],
    ["a reverse confuses in Brainy, and then the snake goes on", "brainy", ["left"], "rlrr"],
  ])("%s", (_, mode, directions, expected) => {
    const { wait, steer, moves } = sessionOf(mode, { tickMs: 100 });
    steer("right", ...directions);
    wait(350);
    expect(moves()).toBe(expected);
  });

  test("the head is told of a turn in the very next frame", () => {
    const { session, steer } = sessionOf("classic");
    steer("right", "up");
    expect(session.frame(0).intents).toEqual(["up"]);
  });
});

test("the result can be skipped to only when no person is alive", async () => {
  const players = [{ name: "Ada" }, { name: "Bot", bot: { kind: "built-in", name: "careful" } }];
  const { session, wait, steer } = sessionOf("classic", { maxTurns: 200 }, players);
  await botsOf(session);
  steer("down");
  session.skipToResult();
  expect(session.phase.value).toBe("running");

  wait(2000);
  session.skipToResult();
  while (session.phase.value === "skipping") wait(10);
  expect(session.replay.value.moves[1]).toHaveLength(200);
});

test.each(["up", "down", "left", "right"])("a coiled snake may set off %s", (direction) => {
  const { steer, moves } = sessionOf("battlesnake");
  steer(direction);
  expect(moves()).toBe(direction[0]);
});

describe("with twists", () => {
  /** Goes for the food, or the items, up to the first step that has an event of this type, in a 100 ms game. */
  function playedUntil(type, twists, seed, options = {}) {
    const setup = resolveSetup({
      mode: "classic",
      seed,
      twists,
      options: { tickMs: 100, ...options },
    });
    const session = new Session({ setup, players: [{ name: "Ada" }] });
    const { game } = session.match.recording;
    let nowMs = 0;
    const step = () => {
      for (const { turn } = game; game.turn === turn && !game.over;) session.frame((nowMs += 10));
    };
    while (!game.events().some((event) => event.type === type)) {
      const isWaiting = session.phase.value === "waiting";
      const turn = game.observe(0);
      const goals = type === "touched" ? turn.board.items : turn.board.food;
      session.steer(0, shortestPath(turn, goals)[0]);
      if (!isWaiting) step();
    }
    return { session, step, snake: () => game.position().snakes[0], now: () => nowMs };
  }

  const TURNING = [
    ["flip", "reversed"],
    ["warp", "warped"],
    ["arrows", "touched"],
  ];

  test.each(TURNING)("a U-turn that was pressed before %s took hold is dropped", (id, type) => {
    for (let seed = 1; seed <= 10; seed++) {
      const { session, step, snake } = playedUntil(type, [id], seed);
      const { heading } = snake();
      session.steer(0, turnLeft(heading));
      session.steer(0, opposite(heading));
      step();
      // An arrow that would be fatal does nothing, and then the keys count.
      if (id === "arrows" && snake().heading !== heading) continue;
      expect([seed, snake().alive, snake().heading]).toEqual([seed, true, heading]);
      expect(session.frame(0).intents).toEqual([null]);
    }
  });

  test.each(TURNING.slice(0, 2))("%s gives time to turn the new head", (id, type) => {
    const { session, step, snake, now } = playedUntil(type, [id], 5);
    step();
    const [wanted] = session.match.recording.game
      .safeMoves(0)
      .filter((move) => move !== snake().heading);
    const beganMs = now();
    session.steer(0, wanted);
    step();
    expect([now() - beganMs, snake().heading]).toEqual([500, wanted]);
  });

  test("a U-turn is played in full where no twist turns the snake", () => {
    const { session, step } = playedUntil("ate", ["lantern"], 5, { edges: "wrap" });
    const { heading } = session.scene.value.position.snakes[0];
    const turns = [turnLeft(heading), opposite(heading)];
    for (const turn of turns) session.steer(0, turn);
    step();
    step();
    expect(session.match.recording.moves[0].slice(-2)).toBe(turns.map(([first]) => first).join(""));
  });
});
