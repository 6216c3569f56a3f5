/** Whole games in a room, with delay, jitter and dropped connections, all from a seed. */
import { describe, expect, test } from "vitest";
import { pass, TestPage, testRoom } from "../../../test/support/rooms.ts";
import { twistFile, TYPESCRIPT_TWIST } from "../../../test/support/twist-files.ts";
import { Random } from "../../engine/random.ts";
import { verifyReplayAndTwists } from "../../replays/playback.ts";
import { readReplay } from "../../replays/read-replay.ts";
import { letterOf } from "../../replays/replay.ts";
import { loadTwist } from "../../runners/load-sandbox.ts";

const FRAME_MS = 20;
const FIRST_SEED = Number(process.env.FUZZ_SEED ?? 1);
const GAMES = [
  { mode: "party", options: { seconds: 15 } },
  { mode: "party", options: { seconds: 15, width: 12, height: 10, tickMs: 50 } },
  { mode: "party", options: { seconds: 15 }, twists: ["warp", "mines", "flip", "keys"] },
  { mode: "party", options: { seconds: 15 }, hasFile: true },
  { mode: "classic", options: { edges: "wrap", maxTurns: 120, enemies: 1 } },
  { mode: "arcade", options: { maxTurns: 120 } },
  { mode: "blockade", options: {} },
  { mode: "brainy", options: { maxTurns: 120 } },
  { mode: "battlesnake", options: { ruleset: "wrapped", maxTurns: 60 } },
];

describe.each([0, 1, 2].map((index) => FIRST_SEED + index))("with seed %i", (seed) => {
  test.each(GAMES)(
    "every page ends on the server's position in $mode (%#)",
    async ({ hasFile, ...settings }) => {
      const twists = hasFile
        ? [await twistFile("hop.ts", TYPESCRIPT_TWIST)]
        : (settings.twists ?? []);
      const { room, replays, join } = testRoom({ ...settings, twists }, { newSeed: () => seed });
      const random = Random.fromSeed(seed);
      const network = () => {
        const delayMs = 5 + random.below(250);
        return { delayMs, jitterMs: random.below(delayMs), seed: random.below(1e9) };
      };
      const pages = [
        ...["A", "B", "C"].map((name) => join(name, network())),
        new TestPage(room, null, network()),
      ];
      room.addBot({ name: "Greedy", bot: { kind: "built-in", name: "greedy" } });
      await pass(1000);
      room.startGame();

      for (let frame = 0; replays.length === 0; frame++) {
        expect(frame, pages[0].state?.problem).toBeLessThan(5000);
        if (frame === 200 || frame === 260) pages.push(join(`Late ${frame}`, network()));
        for (const page of pages) {
          page.playFrame(6);
          const mishap = random.below(page.link ? 400 : 40);
          if (mishap === 0) page.reload();
          else if (mishap === 1 && !page.link) page.connect();
          else if (mishap <= 2) page.drop(mishap === 1);
        }
        await pass(FRAME_MS);
      }
      for (const page of pages) if (!page.link) page.connect();
      await pass(2000);

      const { problems, finalPosition } = await verifyReplayAndTwists(
        readReplay(replays[0]),
        loadTwist,
      );
      expect(problems).toEqual([]);
      for (const page of pages) {
        page.client.advance();
        expect(page.game.confirmed.position).toEqual(finalPosition);
        expect(page.game.shown.position).toEqual(finalPosition);
        expect(page.resyncs).toBe(0);
      }
    },
  );
});

describe("a person's turns", () => {
  const OPEN_BOARD = {
    mode: "classic",
    options: {
      width: 200,
      height: 200,
      edges: "wrap",
      startLength: 2,
      foodCount: 0,
      maxTurns: 300,
    },
  };

  /** Plays a game, and gives each input that the page made, and each turn that the server played. */
  async function playOver(network, meddle = () => undefined) {
    const { room, replays, join } = testRoom(OPEN_BOARD);
    const page = join("A", network);
    await pass(4000);
    room.startGame();
    const inputs = [];
    for (let frame = 0; replays.length === 0; frame++) {
      meddle(page, frame);
      const input = page.playFrame(page.game?.shown.position.turn < 280 ? 5 : 0);
      if (input) inputs.push(input);
      await pass(FRAME_MS);
    }
    const letters = Array.from(replays[0].moves[0]);
    const played = letters.flatMap((letter, step) =>
      letter === (letters[step - 1] ?? "r") ? [] : [{ letter, turn: step + 1 }],
    );
    expect(inputs.length).toBeGreaterThan(40);
    return { inputs, played };
  }

  test("are taken on the steps that the page showed, at 40 ms ± 20 each way", async () => {
    const { inputs, played } = await playOver({ delayMs: 40, jitterMs: 20 });
    expect(played).toEqual(inputs.map(({ move, turn }) => ({ letter: letterOf(move), turn })));
  });

  test("are all played, once and in order, though many come late or are sent twice", async () => {
    const { inputs, played } = await playOver({ delayMs: 20 }, (page, frame) => {
      page.delayMs = frame % 100 < 15 ? 400 : 20;
      if (frame % 130 === 100) page.drop(false);
      if (frame % 130 === 115) page.connect();
    });
    expect(played.map(({ letter }) => letter)).toEqual(inputs.map(({ move }) => letterOf(move)));
    expect(played.filter(({ turn }, index) => turn > inputs[index].turn).length).toBeGreaterThan(5);
    expect(played.filter(({ turn }, index) => turn < inputs[index].turn)).toEqual([]);
  });

  test("show at once, before the server has heard of them", async () => {
    const { room, join } = testRoom(OPEN_BOARD);
    const page = join("A", { delayMs: 200 });
    await pass(4000);
    room.startGame();
    await pass(4000);
    page.client.advance();
    page.client.steer("up");
    expect(page.game.nextTurn).toBe("up");
    await pass(135);
    page.client.advance();
    expect([page.game.shown.position.snakes[0].heading, page.snake.heading]).toEqual([
      "up",
      "right",
    ]);
  });
});

test("a page that has drifted notices, and catches up", async () => {
  const { room, join } = testRoom({ options: { seconds: 10 } });
  const [page, other] = [join("A", { delayMs: 30 }), join("B")];
  await pass(1000);
  room.startGame();
  await pass(4000);
  page.game.confirmedGame.state.players[1].score += 5;
  await pass(10_000);
  expect([page.resyncs, other.resyncs]).toEqual([1, 0]);
  expect(page.game.confirmed.position).toEqual(other.game.confirmed.position);
  expect(page.game.confirmed.position.over).toBe(true);
});
