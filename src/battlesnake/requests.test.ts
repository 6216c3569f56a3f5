import { expect, test } from "vitest";
import { OFFICIAL_REQUESTS, officialMove } from "../../test/support/battlesnakes.ts";
import { createGame } from "../game/create-game.ts";
import { requestOf, setupOfRequest } from "./requests.ts";
import { readMove } from "./responses.ts";

test.each(OFFICIAL_REQUESTS)("the recorded body of $path comes back as it went in", ({ body }) => {
  const { setup, seat, names } = setupOfRequest(body);
  const cast = [...body.board.snakes, body.you];
  const snakes = cast.map(({ latency, customizations }) => ({
    latencyMs: latency,
    customizations,
  }));
  const ours = requestOf(createGame(setup).observe(seat), { gameId: body.game.id, names, snakes });

  // The official runner differs from its docs in `source` and in `you.latency`.
  const comparable = (request) =>
    JSON.stringify({ ...request, you: { ...request.you, latency: "" } }, (key, value) =>
      key === "id" || key === "source" ? "" : value,
    );
  expect(comparable(ours)).toBe(comparable(body));
});

test("a body needs only its board, and a strange ruleset or map is standard", () => {
  const { setup, seat, names } = setupOfRequest({
    game: {
      ruleset: { name: "squad", settings: { royale: { shrinkEveryNTurns: 0 } } },
      map: "maze",
    },
    board: { width: 7, height: 9, snakes: [{ id: "a", body: [{ x: 1, y: 1 }] }] },
  });
  expect([seat, names]).toEqual([0, ["Snake 1"]]);
  expect(setup.options).toMatchObject({
    ruleset: "standard",
    map: "standard",
    height: 9,
    shrinkEveryNTurns: 25,
  });
});

test.each([
  [(body) => delete body.board, "request.board is missing."],
  [(body) => (body.board.width = 9999), "request.board.width must be a whole number from 4 to 256"],
  [(body) => (body.board.snakes[0].body = []), "request.board.snakes[0].body must be a list of 1"],
  [(body) => (body.board.food[0].x = 11), "request.board.food has (11, 4), which is off the 11×11"],
  [(body) => (body.board.snakes[0].id = body.you.id), "two snakes with the id"],
])("a faulty body is refused by field (%#)", (spoil, message) => {
  const body = officialMove();
  spoil(body);
  expect(() => setupOfRequest(body)).toThrow(message);
});

test.each(["brainy", "classic"])("%s has no request", (mode) => {
  const turn = createGame({ mode, seed: 1 }).observe(0);
  expect(() => requestOf(turn, { gameId: "g", names: [] })).toThrow(`the mode ${mode}`);
});

test("a reply's keys match in any case, and a long shout is cut between characters", () => {
  const reply = JSON.stringify({ Move: "left", SHOUT: "🐍".repeat(300), extra: 1 });
  expect(readMove(reply)).toEqual({ move: "left", shout: "🐍".repeat(256) });
  expect(() => readMove('{"move":"up","shout":7}')).toThrow('Its "shout" must be text, not 7.');
});
