import { readFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { SNAKE_FILES } from "../../../../test/support/battlesnake-bots.ts";
import {
  PATIENTLY,
  PYTHON_WANDERER,
  testCompetition,
  wanderer,
} from "../../../../test/support/test-competition.ts";

const refusal = (status, words) => ({ status, body: { error: expect.stringContaining(words) } });

describe("joining", () => {
  test("takes the code as people type it, and stores no token", async () => {
    const { ask, code, read, folder, organiserToken } = await testCompetition();
    const typed = ` ${code.slice(0, 3).toLowerCase()} ${code.slice(3)}\u00A0`;
    const { token } = (await ask("POST", "/join", null, { code: typed, name: "  Zoë   B " })).body;
    expect(await read("/me", token)).toMatchObject({ name: "Zoë B", version: 0 });
    expect(await read("/bot", token)).toEqual({ source: "", language: "typescript", version: 0 });
    const stored = readFileSync(joinPath(folder, "events.sqlite"), "latin1");
    expect([code, token, organiserToken].map((secret) => stored.includes(secret))).toEqual([
      true,
      false,
      false,
    ]);
  });

  test.each([
    ["ZOË b", 409, "is taken"],
    ["Zoe\u0308\u200BB", 409, "is taken"],
    ["", 400, "1 to 40 characters"],
    ["\u200B\u3164", 400, "1 to 40 characters"],
    ["x".repeat(41), 400, "1 to 40 characters"],
    ["a\u001B[2J", 400, "that can be shown"],
    [true, 400, "1 to 40 characters"],
  ])("refuses the name %j", async (name, status, words) => {
    const { ask, code, join } = await testCompetition();
    await join("Zoë B");
    expect(await ask("POST", "/join", null, { code, name })).toEqual(refusal(status, words));
  });

  test("gives a name to one of several who ask at once, and again to one whose answer was lost", async () => {
    const { ask, code, read } = await testCompetition();
    const attempt = (key) =>
      ask("POST", "/join", null, { code, name: "Sam", attempt: key.repeat(16) });
    const statuses = (await Promise.all(["a", "b", "c"].map(attempt))).map(({ status }) => status);
    expect(statuses).toEqual([200, 409, 409]);
    expect(await read("/me", (await attempt("a")).body.token)).toMatchObject({ name: "Sam" });
  });

  test("lets 200 in from one address despite typing slips, and then stops a guesser", async () => {
    const { ask, join, read } = await testCompetition();
    const guess = async () =>
      (await ask("POST", "/join", null, { code: "AAAAAA", name: "x" })).status;
    for (let person = 0; person < 200; person++) {
      if (person % 10 === 0) expect(await guess()).toBe(403);
      await join(`Person ${person}`);
    }
    expect((await read("/room")).joined).toBe(200);
    expect(await Promise.all(Array.from({ length: 100 }, guess))).toContain(429);
  });
});

describe("submitting", () => {
  test("refuses a bot that does not load, by line, and keeps the last that did", async () => {
    const { enter, submit, read, overview } = await testCompetition();
    const source = `${wanderer()}\n// \0 \uD800 ☃`;
    const token = await enter("Ada", source);
    expect(await submit(token, "\n\nexport function move( {")).toMatchObject({
      status: 422,
      body: { line: 3, message: expect.stringContaining("SyntaxError") },
    });
    expect((await overview()).participants[0].refusal).toContain("bot.ts:3");
    expect(await read("/bot", token)).toEqual({ source, language: "typescript", version: 1 });
    expect((await submit(token, source)).body).toEqual({ version: 1 });
    expect((await submit(token, wanderer())).body).toEqual({ version: 2 });
    expect((await overview()).participants[0].refusal).toBeNull();
  });

  test("reads a bot in the language that comes with it, whatever the room's", async () => {
    const { enter, submit, read, overview } = await testCompetition({ language: "python" });
    const token = await enter("Ada");
    expect(await submit(token, PYTHON_WANDERER)).toMatchObject(refusal(422, "bot.ts:1"));
    expect(await submit(token, PYTHON_WANDERER, "py")).toEqual(
      refusal(400, 'language must be "typescript" or "python"'),
    );
    expect(await submit(token, "def move(turn):\nreturn 1", "python")).toMatchObject({
      status: 422,
      body: { line: 2, message: expect.stringContaining("IndentationError") },
    });
    expect((await overview()).participants[0].refusal).toContain("bot.py:2");
    await submit(token, PYTHON_WANDERER, "python");
    expect(await read("/bot", token)).toEqual({
      source: PYTHON_WANDERER,
      language: "python",
      version: 2,
    });
  });

  test.each([
    ["an endless load", "for (;;);", 422, "over its budget"],
    ["a long file", `//${"x".repeat(300_000)}`, 422, "256 kB"],
    ["a huge body", "x".repeat(2_000_000), 413, "1 MB"],
    ["no text", 7, 400, "as text"],
  ])("refuses %s", async (_, source, status, words) => {
    const { join, submit } = await testCompetition();
    expect(await submit(await join("Ada"), source)).toMatchObject(refusal(status, words));
  });

  test("is limited for each participant, not for the room", async () => {
    const { join, submit } = await testCompetition();
    const [eager, other] = [await join("Ada"), await join("Bo")];
    const answers = await Promise.all(Array.from({ length: 31 }, () => submit(eager, wanderer())));
    expect(answers.filter(({ status }) => status !== 200)).toEqual([refusal(429, "too often")]);
    expect((await submit(other, wanderer())).status).toBe(200);
  });

  test.each([
    [{ isFrozen: true }, "frozen"],
    [{ deadline: "2020-01-01T00:00:00Z" }, "deadline"],
  ])("stops at %j", async (change, words) => {
    const { join, submit, organise } = await testCompetition();
    const token = await join("Ada");
    await organise("PATCH", "/settings", change);
    expect(await submit(token, wanderer())).toEqual(refusal(403, words));
  });
});

test("a participant gets their own source and faults, and nobody else's", async () => {
  const { enter, read, ask, join } = await testCompetition();
  const thrower = (secret) => `export function move() { throw new Error("${secret}"); }`;
  const ada = await enter("Ada", thrower("secret of Ada"));
  await enter("Bo", thrower("secret of Bo"));
  await expect.poll(async () => (await read("/standings"))[0].games, PATIENTLY).toBe(100);

  const me = await read("/me", ada);
  const [{ id, firstFault }] = me.games;
  expect(firstFault).toMatch(/^bot\.ts:1: .*secret of Ada/);
  const own = await read(`/me/games/${id}`, ada);
  expect(own.source).toBe(thrower("secret of Ada"));
  expect(own.replay.players[own.seat].name).toBe("Ada");
  expect(JSON.stringify([me, own])).not.toContain("secret of Bo");
  const open = await Promise.all(
    ["/room", "/standings", `/games/${id}`, "/games/featured"].map((path) => read(path)),
  );
  expect(JSON.stringify(open)).not.toMatch(/secret of|"error"/);
  expect((await ask("GET", `/me/games/${id}`, await join("Cy"))).status).toBe(404);
});

test("a game comes with the language of the version that played it", async () => {
  const { enter, submit, read, organise } = await testCompetition();
  const source = "def move(turn):\n    return 1 / 0\n";
  const ada = await enter("Ada", source, "python");
  await enter("Bo");
  await expect
    .poll(async () => (await read("/me", ada)).games.length, PATIENTLY)
    .toBeGreaterThan(0);
  // So that no newer game pushes this one out.
  await organise("PATCH", "/participants/2", { isAbsent: true });
  await submit(ada, wanderer());

  const [{ id, firstFault }] = (await read("/me", ada)).games;
  expect(firstFault).toMatch(/^bot\.py:2: ZeroDivisionError/);
  expect(await read(`/me/games/${id}`, ada)).toMatchObject({
    source,
    language: "python",
    version: 1,
  });
});

describe("a Battlesnake starter", () => {
  test("plays in the ladder on a league map, in either language", async () => {
    const options = { map: "hz_inner_wall", maxTurns: 8 };
    const event = await testCompetition({ mode: "battlesnake", options });
    const tokens = [
      await event.enter("Ash", SNAKE_FILES["index.ts"]),
      await event.enter("Box", SNAKE_FILES["main.py"], "python"),
    ];
    expect((await event.read("/room")).settings.options.map).toBe("hz_inner_wall");
    for (const token of tokens) {
      const latest = async () => (await event.read("/me", token)).games[0];
      await expect.poll(latest, PATIENTLY).toMatchObject({ faults: 0 });
    }
  });

  test("is refused in another mode", async () => {
    const { join, submit } = await testCompetition();
    const answer = await submit(await join("Ash"), SNAKE_FILES["index.js"]);
    expect(answer).toMatchObject(refusal(422, "Battlesnake"));
  });
});

test("passes that are sent at the same time are all kept", async () => {
  const { ask, read, join, store } = await testCompetition();
  const ada = await join("Ada");
  const keys = ["food", "room", "wall"];
  // The requests queue behind this, so that all of them read before any writes.
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const held = store.read(() => released);
  const reads = vi.spyOn(store, "read");
  const sent = keys.map((key) => ask("PUT", "/me/lessons", ada, { passed: [key] }));
  await expect.poll(() => reads.mock.calls.length, PATIENTLY).toBeGreaterThanOrEqual(keys.length);
  release();
  await Promise.all([held, ...sent]);
  expect((await read("/me", ada)).lessons.toSorted()).toEqual(keys);
});
