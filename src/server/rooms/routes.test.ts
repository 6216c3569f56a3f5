import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { describe, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { testApp } from "../../../test/support/test-app.ts";
import { ROOM_LIMITS } from "../../protocol/rooms/limits.ts";
import { CLOSE_CODES } from "../../protocol/rooms/messages.ts";

async function testRooms() {
  const { app, get } = await testApp();
  const ask = async (method, path, body?, token?, more = {}) => {
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    const answer = await app.inject({ method, url: `/api/rooms${path}`, headers, body, ...more });
    return { status: answer.statusCode, ...answer.json() };
  };
  const maker = await ask("POST", "", { name: "Ann" });
  const at = `/${maker.code}`;
  const join = (name) => ask("POST", `${at}/members`, { name });

  /** On a real port, since the limits on a socket are the WebSocket server's. */
  const open = async (path = at, options = {}) => {
    if (!app.server.listening) await app.listen({ host: "127.0.0.1", port: 0 });
    const socket = new WebSocket(
      `ws://127.0.0.1:${app.server.address().port}/api/rooms${path}/socket`,
      options,
    );
    onTestFinished(() => socket.terminate());
    const messages = [];
    socket.on("message", (data) => messages.push(JSON.parse(data)));
    const closed = new Promise((resolve) => socket.on("close", resolve));
    await once(socket, "open");
    const send = (message) =>
      socket.send(typeof message === "string" ? message : JSON.stringify(message));
    const state = () => messages.findLast(({ type }) => type === "state")?.state;
    return { socket, send, closed, state };
  };
  return { app, ask, get, maker, at, join, open };
}

describe("joining", () => {
  test("takes the code as people type it, and refuses a name that is taken or can't be shown", async () => {
    const { ask, maker, join } = await testRooms();
    expect(maker.code).toMatch(/^[A-Z\d]{5}$/);
    const typed = `/${maker.code.toLowerCase().replace(/^../, "$&-")}/members`;
    expect(await ask("POST", typed, { name: " <b>Ben</b> " })).toMatchObject({
      status: 200,
      code: maker.code,
      name: "<b>Ben</b>",
    });
    expect(await join("a n n")).toMatchObject({
      status: 409,
      error: expect.stringContaining("Choose another name"),
    });
    for (const name of ["", "\u202Eevil", "x".repeat(41), 7]) {
      expect(await join(name)).toMatchObject({
        status: 400,
        error: expect.stringMatching(/^The name must be/),
      });
    }
  });

  test("stops at the limits on members and rooms, and in a locked room", async () => {
    const { ask, at, maker, join } = await testRooms();
    await ask("PATCH", `${at}/settings`, { isLocked: true }, maker.token);
    expect(await join("Ben")).toMatchObject({ status: 403 });
    await ask("PATCH", `${at}/settings`, { isLocked: false }, maker.token);
    for (let count = 1; count < ROOM_LIMITS.members; count++)
      expect((await join(`P${count}`)).status).toBe(200);
    expect(await join("One more")).toMatchObject({
      status: 409,
      error: "This room is full, with 100 people.",
    });

    const statuses = async (count, more?) => {
      const all = [];
      while (all.length < count)
        all.push((await ask("POST", "", { name: "A" }, undefined, more)).status);
      return all.slice(-2);
    };
    expect(
      await statuses(ROOM_LIMITS.roomsPerAddress + 1, { remoteAddress: "203.0.113.9" }),
    ).toEqual([200, 409]);
    expect(await statuses(ROOM_LIMITS.rooms - ROOM_LIMITS.roomsPerAddress)).toEqual([200, 409]);
  });

  test("is refused after many wrong codes, even with the right one, but members carry on", async () => {
    const { ask, at, maker, join, open } = await testRooms();
    for (let count = 0; count < ROOM_LIMITS.wrongCodesPerMinute; count++) {
      expect((await ask("POST", "/AAAAA/members", { name: "B" })).status).toBe(404);
    }
    expect((await ask("GET", "/AAAAA/settings", undefined, "guess")).status).toBe(429);
    expect(await join("Ben")).toMatchObject({
      status: 429,
      error: expect.stringContaining("too many wrong codes"),
    });
    const [screen, member] = [await open(), await open()];
    screen.send({ type: "hello" });
    member.send({ type: "hello", token: maker.token });
    expect(await screen.closed).toBe(1013);
    await expect.poll(() => member.state()?.code).toBe(maker.code);
    expect((await ask("GET", `${at}/settings`, undefined, maker.token)).status).toBe(200);
  });
});

describe("commands", () => {
  test.each([
    ["GET", "/settings"],
    ["PATCH", "/settings"],
    ["POST", "/bots"],
    ["DELETE", "/bots/1"],
    ["POST", "/game"],
    ["DELETE", "/game"],
    ["DELETE", "/members/1"],
    ["PATCH", "/members/1"],
  ])("%s %s is refused to another member, and to a stranger", async (method, path) => {
    const { ask, at, join } = await testRooms();
    const { token } = await join("Ben");
    const statusWith = async (given) => (await ask(method, at + path, undefined, given)).status;
    expect([await statusWith(token), await statusWith("made-up"), await statusWith()]).toEqual([
      403, 401, 401,
    ]);
  });

  test.each([
    [{ mode: "portal" }, "Portal is for one player, so a room can't play it."],
    [{ options: { tickMs: 49 } }, "In a room, options.tickMs is at least 50."],
    [{ options: { maxTurns: 200_001 } }, "In a room, options.maxTurns must be"],
    [{ options: { colour: 1 } }, 'Party has no option "colour".'],
    [{ twists: ["wals"] }, 'There is no built-in twist "wals".'],
    [{ twists: [{ name: "No source" }] }, "a file with its source"],
    [{ level: { text: "nonsense" } }, "can't be played"],
    [{ seed: 1 }, 'has no field "seed"'],
  ])("settings of %j are refused with the cause, and change nothing", async (change, cause) => {
    const { ask, at, maker } = await testRooms();
    const before = await ask("GET", `${at}/settings`, undefined, maker.token);
    expect(await ask("PATCH", `${at}/settings`, change, maker.token)).toMatchObject({
      status: 400,
      error: expect.stringContaining(cause),
    });
    expect(await ask("GET", `${at}/settings`, undefined, maker.token)).toEqual(before);
  });

  test("a member who is removed is told, and their token stops working", async () => {
    const { ask, at, maker, join, open } = await testRooms();
    const { token } = await join("Ben");
    const [page, again] = [await open(), await open()];
    page.send({ type: "hello", token });
    await expect.poll(page.state).toBeDefined();
    await ask("DELETE", `${at}/members/2`, undefined, maker.token);
    again.send({ type: "hello", token });
    expect([await page.closed, await again.closed]).toEqual([
      CLOSE_CODES.removed,
      CLOSE_CODES.noMember,
    ]);
  });

  test("a game with a level and a bot's file is stored and ranked, and no page is sent that file", async () => {
    const { ask, get, at, maker, open } = await testRooms();
    const page = await open();
    page.send({ type: "hello", token: maker.token });
    await expect.poll(page.state).toBeDefined();
    const level = { text: "name: Pond\n........\n.oo>....\n........\n...#....\n........\n" };
    const source = 'export const move = () => "up"; // secret';
    await ask(
      "PATCH",
      `${at}/settings`,
      { options: { seconds: 1 }, level, fillsWithBots: false },
      maker.token,
    );
    await ask(
      "POST",
      `${at}/bots`,
      { name: "Mine", bot: { kind: "sandboxed", file: "mine.js", source } },
      maker.token,
    );
    await ask("POST", `${at}/game`, undefined, maker.token);
    await expect.poll(() => page.state().saved, { timeout: 60_000 }).toHaveLength(1);

    const replay = (await get(`/api/replays/${page.state().saved[0].id}`)).json();
    expect(replay.players).toMatchObject([
      { name: "Ann", kind: "human" },
      { name: "Mine", kind: "bot" },
    ]);
    expect([replay.moves[1][0], replay.unranked, page.state().game.levelName]).toEqual([
      "u",
      undefined,
      "Pond",
    ]);
    expect(JSON.stringify(page.state())).not.toMatch(new RegExp(`secret|${maker.token}`));
  });
});

describe("a socket", () => {
  test("is refused to a page from elsewhere, and is not compressed", async () => {
    const { at, open } = await testRooms();
    await expect(open(at, { origin: "http://example.test" })).rejects.toThrow("403");
    expect((await open()).socket.extensions).toBe("");
  });

  test.each([
    ["no JSON", ["{"], CLOSE_CODES.badMessage],
    [
      "an unknown move",
      [{ type: "hello" }, { type: "input", game: 1, sequence: 1, turn: 1, move: "back" }],
      CLOSE_CODES.badMessage,
    ],
    ["a second greeting", [{ type: "hello" }, { type: "hello" }], CLOSE_CODES.badMessage],
    ["a message that is too large", ["x".repeat(ROOM_LIMITS.messageBytes + 1)], 1009],
    [
      "a flood",
      Array.from({ length: 1000 }, () => ({ type: "ping", sentAt: 0, isHidden: false })),
      1013,
    ],
  ])("is closed for %s", async (_, messages, code) => {
    const page = await (await testRooms()).open();
    messages.forEach(page.send);
    expect(await page.closed).toBe(code);
  });

  test("to a room that is not there is told so", async () => {
    const page = await (await testRooms()).open("/AAAAA");
    page.send({ type: "hello" });
    expect(await page.closed).toBe(CLOSE_CODES.noRoom);
  });
});

test("a request that asks for HTTP/2, as Java's do, is served with its body", async () => {
  const url = await (await testRooms()).app.listen({ host: "127.0.0.1", port: 0 });
  const headers = { connection: "Upgrade, HTTP2-Settings", upgrade: "h2c", "http2-settings": "" };
  const sent = request(`${url}/api/rooms`, { method: "POST", headers }).end('{"name": "Duke"}');
  const [response] = await once(sent, "response");
  expect(await json(response)).toMatchObject({ name: "Duke" });
});
