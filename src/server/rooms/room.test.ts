import { describe, expect, test } from "vitest";
import { inProcessThread, pass, TestPage, testRoom } from "../../../test/support/rooms.ts";
import { FAILING_TWIST, twistFile } from "../../../test/support/twist-files.ts";
import { ROOM_LIMITS } from "../../protocol/rooms/limits.ts";
import { verifyReplay } from "../../replays/playback.ts";
import { readReplay } from "../../replays/read-replay.ts";

const SHORT = { options: { seconds: 2 } };
const CAREFUL = { name: "Careful", bot: { kind: "built-in", name: "careful" } };
const MINUTE_MS = 60_000;
const namesIn = (page) => page.state.lineUp.map(({ name }) => name);

async function playGame(room, ms = 6000) {
  await pass(100);
  room.startGame();
  await pass(ms);
}

describe("the seats", () => {
  test("go to people, then to the maker's bots, and then to bots that fill a thin room", async () => {
    const { room, join } = testRoom({ fillsWithBots: true });
    const ann = join("Ann");
    join("Greedy");
    room.addBot(CAREFUL);
    await pass(100);
    expect(namesIn(ann)).toEqual(["Ann", "Greedy", "Careful", "Greedy 2", "Careful 2", "Greedy 3"]);
  });

  test("are taken in turns by more people than there are seats, and a tally is kept", async () => {
    const { room, join } = testRoom({ mode: "classic", options: { maxTurns: 2 } });
    const [first] = Array.from("ABCDEF", (name) => join(name));
    await playGame(room);
    expect(first.state.result.rows.map(({ name }) => name).sort()).toEqual(["A", "B", "C", "D"]);
    expect(namesIn(first)).toEqual(["A", "B", "E", "F"]);
    await playGame(room);
    expect(first.state.members.map(({ tally }) => tally.games)).toEqual([2, 2, 1, 1, 1, 1]);
    expect(namesIn(first)).toEqual(["A", "B", "C", "D"]);
  });

  test("never all go to bots while somebody wants one", async () => {
    const { room, join } = testRoom({ mode: "blockade" });
    const ann = join("Ann");
    for (let count = 0; count < 4; count++) room.addBot(CAREFUL);
    expect(() => room.addBot(CAREFUL)).toThrow("Blockade has 4 seats.");
    await pass(100);
    expect(namesIn(ann)).toEqual(["Ann", "Careful", "Careful 2", "Careful 3"]);
  });

  test("go to a latecomer in Party, who is then a human player of a replay that verifies", async () => {
    const { room, join, replays } = testRoom({ options: { seconds: 5 } });
    join("Ann");
    await playGame(room, 5000);
    const late = join("Greedy");
    await pass(500);
    expect([late.game.seat, late.snake.alive, late.game.names]).toEqual([
      2,
      true,
      ["Ann", "Greedy", "Greedy 2"],
    ]);
    await pass(4000);
    expect(replays[0].players.map(({ kind }) => kind)).toEqual(["human", "bot", "human"]);
    expect(replays[0].players[2].durationMs).toBeLessThan(replays[0].durationMs);
    expect(verifyReplay(readReplay(replays[0])).problems).toEqual([]);
    expect(late.state.saved).toMatchObject([{ game: 1, members: [1, 0, 2] }]);
  });

  test("end at 32, and in other modes a latecomer watches", async () => {
    for (const [mode, people] of [
      ["party", 32],
      ["blockade", 2],
    ]) {
      const { room, join } = testRoom({ mode });
      for (let one = 0; one < people; one++) join(`Player ${one}`);
      await playGame(room, 3200);
      const late = join("Late");
      await pass(200);
      expect([late.game.seat, late.game.names.length]).toEqual([null, people]);
    }
  });
});

describe("a page", () => {
  test("steers only its own snake, and only in the game that it means", async () => {
    const { room, join, replays } = testRoom({ mode: "classic", options: { maxTurns: 2 } });
    const [ann] = [join("Ann"), join("Ben")];
    const screen = new TestPage(room, null);
    await playGame(room, 1000);
    const input = { type: "input", game: 1, sequence: 1, turn: 1, move: "up", seat: 1 };
    room.receive(screen.link.peer, input);
    room.receive(ann.link.peer, { ...input, game: 2, move: "down" });
    room.receive(ann.link.peer, input);
    await pass(3000);
    expect(replays[0].moves).toEqual(["uu", "ll"]);
  });

  test.each([
    ["drops out", (page) => page.drop()],
    ["goes silent", (page) => page.drop(false)],
    ["is hidden", (page) => page.client.ping(true)],
  ])("that %s holds nobody up, and gets its snake back alive", async (_, leave) => {
    const { room, join } = testRoom({
      mode: "classic",
      options: { edges: "solid", width: 30, height: 30 },
    });
    const ann = join("Ann");
    await playGame(room, 3100);
    leave(ann);
    await pass(10_000);
    ann.reload();
    await pass(50);
    expect(ann.game.confirmed.position.turn).toBe(76);
    expect([ann.game.seat, ann.snake.alive]).toEqual([0, true]);
  });

  test("that is there and does not turn crashes, and the bots then finish at speed", async () => {
    const { room, join, replays } = testRoom({ mode: "classic", options: { maxTurns: 400 } });
    const ann = join("Ann");
    room.addBot(CAREFUL);
    await playGame(room, 9000);
    expect(ann.game.confirmed.position).toMatchObject({
      over: true,
      turn: 400,
      snakes: [{ alive: false }, { alive: true }],
    });
    expect(replays[0].durationMs).toBeLessThan(3000);
  });

  test("in a second tab takes over from the first", async () => {
    const { room, join } = testRoom();
    const first = join("Ann");
    await pass(100);
    const second = new TestPage(room, first.member);
    await pass(100);
    room.disconnect(first.link.peer);
    await pass(100);
    expect(first.closedFor).toBe("openedElsewhere");
    expect(second.state.members).toMatchObject([{ name: "Ann", isConnected: true }]);
  });
});

describe("the maker", () => {
  test("is replaced at once on leaving, and after a while on dropping out", async () => {
    const { room, join } = testRoom();
    const [ann, ben, cai] = ["Ann", "Ben", "Cai"].map((name) => join(name));
    await pass(100);
    room.remove(ann.member, "noMember");
    ben.drop();
    await pass(1000 * ROOM_LIMITS.makerAwaySeconds - 1000);
    expect(cai.state.maker).toBe(ben.member.id);
    await pass(3000);
    expect(cai.state.maker).toBe(cai.member.id);
  });

  test("can stop a game, which is then not saved, and a second Start does nothing", async () => {
    const { room, join, replays } = testRoom(SHORT);
    const ann = join("Ann");
    await playGame(room, 3500);
    room.startGame();
    room.stopGame("Stopped.");
    await pass(10_000);
    expect([ann.game.id, replays, ann.state.phase, ann.state.problem]).toEqual([
      1,
      [],
      "lobby",
      "Stopped.",
    ]);
  });
});

describe("trouble", () => {
  test("a bot that does not load is named, and nothing starts", async () => {
    const { room, join } = testRoom(SHORT, {
      openThread: () => ({
        ...inProcessThread(),
        startBots: () => Promise.reject(new Error("Mine does not load.")),
      }),
    });
    const ann = join("Ann");
    await playGame(room);
    expect(ann.state).toMatchObject({
      phase: "lobby",
      problem: "The game could not start. Mine does not load.",
    });
  });

  test("bots that never answer hold up no step", async () => {
    const { room, join, replays } = testRoom(SHORT, {
      openThread: () => ({ ...inProcessThread(), askBots: () => new Promise(() => undefined) }),
    });
    join("Ann");
    await playGame(room, 5100);
    expect(replays[0].moves[1]).toMatch(/^[udlr]{17}$/);
  });

  test("a twist that fails ends the game, unranked, with its line", async () => {
    const { room, join, replays } = testRoom({
      twists: [await twistFile("bad.ts", FAILING_TWIST)],
    });
    const ann = join("Ann");
    await playGame(room);
    expect(ann.state.problem).toMatch(/^A twist failed, which ended the game\. bad\.ts:4: /);
    expect(replays[0].unranked).toBe(true);
  });

  test("a game that can't be saved still has its result, and the room is told", async () => {
    const { room, join } = testRoom(SHORT, {
      saveGame: () => Promise.reject(new Error("The disk is full.")),
    });
    const ann = join("Ann");
    await playGame(room);
    expect(ann.state).toMatchObject({
      result: { game: 1 },
      saved: [],
      problem: "The game could not be saved. The disk is full.",
    });
  });
});

describe("a room closes", () => {
  test("once everybody has been away for long", async () => {
    const { rooms, room, join } = testRoom();
    const ann = join("Ann");
    await pass(100);
    ann.drop();
    await pass((ROOM_LIMITS.awayMinutes - 1) * MINUTE_MS);
    expect(rooms.find(room.code)).toBe(room);
    await pass(2 * MINUTE_MS);
    expect(rooms.find(room.code)).toBeUndefined();
  });

  test("once nothing has happened in it for long, though a page is still open", async () => {
    const { join } = testRoom();
    const ann = join("Ann");
    await pass((ROOM_LIMITS.idleMinutes - 1) * MINUTE_MS);
    expect(ann.closedFor).toBeNull();
    await pass(2 * MINUTE_MS);
    expect(ann.closedFor).toBe("idle");
  });
});
