import type { BuiltInBot } from "../bots/bot.ts";
import { BUILT_IN_BOTS } from "../bots/index.ts";
import { Random, type Seed } from "../engine/random.ts";
import { InputError, messageOf } from "../util/errors.ts";
import { anyOf, quote } from "../util/text.ts";
import type { BotFactory, BotInstance } from "./bot-instance.ts";
import { randomSeedOf } from "./seeds.ts";

/** @throws An `InputError` that lists the built-in bots, if there is none of that name. */
export function builtInBotFactory(name: string): BotFactory {
  const bot = BUILT_IN_BOTS.find((candidate) => candidate.name === name);
  if (bot) return { name, create: (seed, seat) => instanceOf(bot, seed, seat) };
  const names = anyOf(BUILT_IN_BOTS.map((known) => known.name));
  throw new InputError(`There is no built-in bot ${quote(name)}. Choose ${names}.`);
}

/** Creates a built-in bot for one game. It answers at once, never with a promise. */
export function createBuiltInBot(name: string, seed: Seed, seat: number): BotInstance {
  return builtInBotFactory(name).create(seed, seat);
}

function instanceOf(bot: BuiltInBot, seed: Seed, seat: number): BotInstance {
  const random = Random.fromSeed(randomSeedOf(seed, seat));
  const move = bot.start(() => random.fraction());
  return {
    name: bot.name,
    answer(turn) {
      try {
        return { move: move(turn) };
      } catch (error) {
        return { move: null, fault: messageOf(error) };
      }
    },
  };
}
