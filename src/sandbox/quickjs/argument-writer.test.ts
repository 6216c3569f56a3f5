import { expect, test } from "vitest";
import { drive, forager } from "../../../test/support/move-choosers.ts";
import { answersOf, load, SEED, smallTurn } from "../../../test/support/sandbox.ts";
import { createGame } from "../../index.ts";

const game = createGame({ mode: "battlesnake", seed: 3 });
const TURNS = [0, 2, 4, 6].map((until) => drive(game, forager(1, 5), until).observe(0));
// The board comes and goes, and a field is added.
TURNS.push({ ...TURNS[0], board: null }, { ...TURNS[1], more: [1.5] }, TURNS[2]);

async function logsOf(source, turns = TURNS) {
  const player = (await load(source)).start(SEED, 100);
  const answers = turns.map((turn) => player.answer(turn));
  player.leave();
  expect(answers.map(({ fault }) => fault).filter(Boolean)).toEqual([]);
  return answers.map(({ log }) => log);
}

const summary = (turn) =>
  JSON.stringify([
    { ...turn, view: 0, board: 0, options: 0 },
    turn.view.cells[0],
    turn.board?.food,
  ]);

test.each([
  "",
  "turn.you.head.x = 99; turn.you.body.length = 0; turn.mode = { big: 2 ** 40 }; turn.turn = 0.5",
  "turn.note = 1; delete turn.you.score; turn.view = [turn]; turn.board = turn",
  "turn.you.tail = turn.you.head",
  "Object.freeze(turn); Object.preventExtensions(turn.you); Object.seal(turn.you.head)",
  "Object.setPrototypeOf(turn.you, { toJSON: () => 0 })",
  "Object.defineProperty(turn, 'board', { get: () => 0, set: undefined })",
])("each turn is whole, whatever the bot did to the one before: %j", async (change) => {
  const logs = await logsOf(`export function move(turn) {
    console.log(Object.isExtensible(turn.you) && (${summary})(turn));
    ${change};
    return "up";
  }`);
  expect(logs).toEqual(TURNS.map(summary));
});

test.each([
  ["turn", "kept.you.head"],
  ["turn.you", "kept.head"],
  ["turn.you.head", "kept"],
  ["Object.getOwnPropertyDescriptor(turn.you, 'body').get", "kept()[0]"],
])("%s stays as it was while a bot keeps it", async (part, head) => {
  const logs = await logsOf(`let kept;
    export function move(turn) {
      if (kept) console.log(JSON.stringify(${head}));
      kept = ${part};
      return "up";
    }`);
  expect(logs.slice(1)).toEqual(TURNS.slice(0, -1).map(({ you }) => JSON.stringify(you.head)));
});

test("a field that was left unread has the new turn's value when it is read", async () => {
  const logs = await logsOf(
    `export function move({ turn, you }) {
      if (turn === ${TURNS[3].turn}) console.log(JSON.stringify(you.body));
      return "up";
    }`,
    TURNS.slice(0, 4),
  );
  expect(logs[3]).toBe(JSON.stringify(TURNS[3].you.body));
});

test("a new turn is not found in a WeakMap of earlier ones", async () => {
  const logs = await logsOf(`const seen = new WeakSet();
    export function move(turn) {
      console.log(seen.has(turn), seen.has(turn.view));
      seen.add(turn).add(turn.view);
      return "up";
    }`);
  expect(new Set(logs)).toEqual(new Set(["false false"]));
});

test("a turn costs less than the first, which had to be made", async () => {
  const [first, ...later] = await answersOf(`export const move = () => "up"`, { turns: 3 });
  for (const { budget } of later) expect(budget.used).toBeLessThan(first.budget.used / 2);
});

test("objects stay apart where a field makes no property", async () => {
  const odd = JSON.parse('{ "__proto__": 1, "trap": 2, "a\\u0000b": 3, "a\\u0000c": 4, "z": 5 }');
  const trapped = { trap: 1, y: 2, z: 3 };
  const turn = { ...smallTurn(), more: [odd, odd, trapped, trapped] };
  const logs = await logsOf(
    `Object.defineProperty(Object.prototype, "trap", { set() {} });
    export function move({ more }) {
      console.log(more.map(({ z }) => z).join());
      return "up";
    }`,
    [turn, turn],
  );
  expect(logs).toEqual(["5,5,3,3", "5,5,3,3"]);
});
