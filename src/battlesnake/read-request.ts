/** Checks a request body from elsewhere. Fields that the rules don't need may be left out. */
import * as v from "valibot";
import { isOnBoard } from "../engine/board.ts";
import { type Cell, MAX_SIDE, MIN_SIDE } from "../engine/types.ts";
import { cellSchema, pointsSchema } from "../game/given-position.ts";
import { type Options, resolveOptions } from "../game/resolved-setup.ts";
import { battlesnake } from "../modes/battlesnake.ts";
import { FULL_HEALTH } from "../rules/common-fields.ts";
import { InputError } from "../util/errors.ts";
import { check, countSchema, fields, list, text, wholeNumber } from "../util/schema.ts";
import { quote } from "../util/text.ts";
import { DEFAULT_TIMEOUT_MS, MAX_TIMEOUT_MS } from "./wire.ts";

const MAX_CELLS = MAX_SIDE * MAX_SIDE;
const word = text(256);
const cells = v.nullish(list(cellSchema, 0, MAX_CELLS), []);

const snake = fields({
  id: word,
  name: v.nullish(word, ""),
  health: v.optional(wholeNumber(0, FULL_HEALTH), FULL_HEALTH),
  body: list(cellSchema, 1, MAX_CELLS),
  customizations: v.nullish(fields({ color: v.nullish(word) })),
});

const settings = fields({
  foodSpawnChance: v.optional(countSchema),
  minimumFood: v.optional(countSchema),
  hazardDamagePerTurn: v.optional(pointsSchema),
  royale: v.nullish(fields({ shrinkEveryNTurns: v.optional(countSchema) })),
});

const game = fields({
  id: v.optional(word, ""),
  ruleset: v.optional(fields({ name: v.optional(word), settings: v.nullish(settings, {}) }), {}),
  map: v.optional(word),
  timeout: v.optional(wholeNumber(0, MAX_TIMEOUT_MS), DEFAULT_TIMEOUT_MS),
});

const side = wholeNumber(MIN_SIDE, MAX_SIDE);
const board = fields({
  width: side,
  height: side,
  snakes: list(snake, 0, battlesnake.players.max),
  food: cells,
  hazards: cells,
});

const request = fields({
  game: v.optional(game, {}),
  turn: v.optional(countSchema, 0),
  board,
  you: v.optional(snake),
});

export type ParsedRequest = v.InferOutput<typeof request>;
export type ParsedSnake = v.InferOutput<typeof snake>;

/** @throws An `InputError` that names the faulty field. */
export function readRequest(body: unknown): ParsedRequest {
  const given = check(request, body, "request");
  const { width, height, snakes, food, hazards } = given.board;
  const checkOnBoard = (field: string, list: readonly Cell[]): void => {
    const stray = list.find((one) => !isOnBoard({ width, height }, one));
    if (!stray) return;
    throw new InputError(
      `request.board.${field} has (${stray.x}, ${stray.y}), which is off the ${width}×${height} board.`,
    );
  };
  checkOnBoard("food", food);
  checkOnBoard("hazards", hazards);
  snakes.forEach(({ id, body: segments }, index) => {
    checkOnBoard(`snakes[${index}].body`, segments);
    if (snakes.findIndex((other) => other.id === id) === index) return;
    throw new InputError(`request.board.snakes has two snakes with the id ${quote(id)}.`);
  });
  return given;
}

/** The mode's options for a request. As in the official runner, an unknown ruleset is standard. */
export function optionsOf({ game: { ruleset, map }, board: size }: ParsedRequest): Options {
  const { foodSpawnChance, minimumFood, hazardDamagePerTurn, royale } = ruleset.settings;
  const options = {
    ruleset: isRuleset(ruleset.name) ? ruleset.name : undefined,
    map: map === "royale" ? map : undefined,
    width: size.width,
    height: size.height,
    foodSpawnChance,
    minimumFood,
    hazardDamagePerTurn,
    // A game that does not shrink may send 0.
    shrinkEveryNTurns: royale?.shrinkEveryNTurns === 0 ? undefined : royale?.shrinkEveryNTurns,
  };
  return resolveOptions(battlesnake, options);
}

export function isRuleset(name: unknown): boolean {
  return v.is(battlesnake.options.ruleset.schema, name);
}
