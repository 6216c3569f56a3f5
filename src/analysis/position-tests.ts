/** Makes a bot's tests from games and from `/move` bodies. */
import { type BotTest, MAX_TESTS, parseBotTests, testName } from "../arena/bot-tests.ts";
import { fieldOf } from "../battlesnake/any-case.ts";
import { readGameFile } from "../battlesnake/game-file.ts";
import { jsonValuesIn } from "../battlesnake/json-values.ts";
import { isBattlesnakeLog } from "../battlesnake/log.ts";
import {
  bodiesIn,
  importRequests,
  readRequests,
  type WrappedBody,
} from "../battlesnake/read-bodies.ts";
import { isDirection } from "../engine/directions.ts";
import { type Direction, DIRECTIONS } from "../engine/types.ts";
import type { RunningGame } from "../game/game.ts";
import { firstTurnOf } from "../replays/past-game.ts";
import { InputError } from "../util/errors.ts";
import { itemAt } from "../util/lists.ts";
import { allOf, anyOf, quote } from "../util/text.ts";
import { survivableMoves } from "./moves.ts";
import {
  findSeatsNamed,
  gameOnTurn,
  knownGameAt,
  namesIn,
  ownSeatIn,
  seatsNamed,
  timelineOf,
  warningsIn,
} from "./timelines.ts";

/** What people's own test files call the right moves. */
const ACCEPT_KEYS = [
  ...["accept", "accepted", "acceptedMoves", "acceptableMoves"],
  ...["expect", "expected", "expectedMove", "expectedMoves", "expectedResult"],
];
const MAX_TURNS_AS_TESTS = 20 * MAX_TESTS;
const MAX_LISTED_NAMES = 16;

export interface TestsOfFile {
  readonly tests: BotTest[];
  readonly warnings: string[];
}

/**
 * @param label What the tests are called after, such as the file's name.
 * @param snake Whose turns of a game are the tests. By default the file's own snake's, or else all.
 * @throws An `InputError` that names the fault, or says what else the text is.
 */
export function readTestsOfFile(text: string, label: string, snake?: string): TestsOfFile {
  if (/"format"\s*:\s*"snakeyard-bot-tests"/.test(text)) {
    return { tests: parseBotTests(text), warnings: [] };
  }
  const { values, warnings } = jsonValuesIn(isBattlesnakeLog(text) ? "" : text);
  const cases = bodiesIn(values);
  if (cases.length === 0) return testsOfGame(text, values[0], label, snake);
  const read = testsOfBodies(cases, label, snake);
  return { ...read, warnings: [...warnings.map((one) => `${label}: ${one}`), ...read.warnings] };
}

/** Each stands alone, so they may be from any games. */
function testsOfBodies(cases: readonly WrappedBody[], label: string, snake?: string): TestsOfFile {
  checkCount(cases.length);
  const warnings = new Set<string>();
  const names = new Set<string>();
  const tests = readRequests(cases).flatMap((request, index) => {
    const imported = importRequests([request]);
    for (const warning of imported.warnings) warnings.add(warning);
    for (const name of imported.names) names.add(name);
    const [seat] =
      snake === undefined ? [imported.you ?? 0] : findSeatsNamed(imported.names, snake);
    if (seat === undefined) return [];
    const game = timelineOf(imported).gameAt(0);
    // It is the body of an `/end`.
    if (!game.isAlive(seat)) return [];
    const name = cases.length > 1 ? `${label}, body ${index + 1}, turn ${game.turn}` : label;
    const { wrapper, body } = itemAt(cases, index);
    return testAt(game, seat, name, acceptedIn(wrapper) ?? acceptedIn(body));
  });
  // It is no error, since a folder's other files may have the snake.
  if (snake !== undefined && findSeatsNamed([...names], snake).length === 0) {
    warnings.add(`${label}: ${describeMissingSnake(snake, [...names])}`);
  }
  return { tests, warnings: [...warnings] };
}

function describeMissingSnake(snake: string, names: readonly string[]): string {
  const listed = names.slice(0, MAX_LISTED_NAMES).map(quote);
  if (names.length > listed.length) listed.push("more");
  return `It has no snake ${quote(snake)}${listed.length > 0 ? `, only ${allOf(listed)}` : ""}.`;
}

/** A saved game may name one frame and its right moves. Otherwise every turn is a test. */
function testsOfGame(text: string, wrapper: unknown, label: string, snake?: string): TestsOfFile {
  const file = readGameFile(text);
  const [past, names, own] = [timelineOf(file), namesIn(file), ownSeatIn(file)];
  const everyone = own === undefined ? [...names.keys()] : [own];
  const seats = snake === undefined ? everyone : seatsNamed(names, snake);
  const chosen = fieldOf(wrapper, "frameToTest");
  const accepted = typeof chosen === "number" ? acceptedIn(wrapper) : undefined;
  const only =
    typeof chosen === "number" ? gameOnTurn(past, chosen).turn - firstTurnOf(past) : null;
  const tests: BotTest[] = [];
  for (let turn = only ?? 0; turn <= (only ?? past.turns); turn++) {
    const game = knownGameAt(past, turn);
    for (const seat of seats) {
      if (!game?.isAlive(seat) || game.over) continue;
      const name = `${label}, turn ${game.turn}, ${itemAt(names, seat)}`;
      checkCount(tests.push(testAt(game, seat, name, accepted)));
    }
  }
  return { tests, warnings: warningsIn(file) };
}

/** Where every move dies at once, none is wrong. */
function testAt(game: RunningGame, seat: number, name: string, accepted?: Direction[]): BotTest {
  const accept = accepted ?? survivableMoves(game, seat);
  return {
    name: testName(name),
    game: game.save(),
    seat,
    accept: accept.length > 0 ? accept : [...DIRECTIONS],
  };
}

function acceptedIn(data: unknown): Direction[] | undefined {
  const given = [fieldOf(data, ...ACCEPT_KEYS) ?? []].flat() as unknown[];
  const moves = given.map((one) => {
    const move = typeof one === "string" ? one.trim().toLowerCase() : one;
    if (isDirection(move)) return move;
    throw new InputError(`An accepted move is ${anyOf(DIRECTIONS.map(quote))}, not ${quote(one)}.`);
  });
  return moves.length > 0 ? DIRECTIONS.filter((move) => moves.includes(move)) : undefined;
}

function checkCount(tests: number): void {
  if (tests <= MAX_TURNS_AS_TESTS) return;
  throw new InputError(`It makes more than ${MAX_TURNS_AS_TESTS} tests.`);
}
