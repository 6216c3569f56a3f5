/** Says what a file is that holds no game. */
import { hasTwistBlock } from "../levels/twist-blocks.ts";
import { guessKind, guessLanguage } from "../sandbox/guess-language.ts";
import { isRecord } from "../util/schema.ts";
import { allOf, linesOf, quote } from "../util/text.ts";
import { fieldOf } from "./any-case.ts";
import type { JsonValues } from "./json-values.ts";
import { isGameObject } from "./read-frames.ts";

const MAX_KEYS = 4;
/** What tells one kind of text from another is near its start. */
const SAMPLE_LENGTH = 64 * 1024;

const OUR_FORMATS = new Map<unknown, string>([
  ["snakeyard-bot-tests", "a bot's tests, which “snakeyard bot test” runs"],
  ["snakeyard-game", "a saved game, which only the library's restoreGame opens"],
  ["snakeyard-data", "a data export, which the app's Settings import"],
  ["snakeyard-tournament", "a tournament's settings. Its replays are in the same folder"],
  ["snakeyard-lineup", "a tournament's line-up"],
]);

const TEXTS: [pattern: RegExp, noun: string][] = [
  [/^PK[^\P{Cc}\s]/u, "a zip archive. Unpack it first"],
  [/[^\P{Cc}\s]/u, "not text, but a picture, an archive or a program"],
  [/^\s*<(!doctype|html|head)/i, "a web page. The game itself is not in it: save the site's JSON"],
  [/^\s*https?:\/\/\S+\s*$/, "a link. Save what it leads to"],
  [/^\s*\[?\{\s*'/, "a Python dict as print shows it. Write it with json.dumps"],
  [/^\s*(snakeyard-(level|campaign)\s*:|[.#]{4,}\s*$)/im, "a level"],
  [/^(INFO|DEBUG) .*(Ruleset|Turn): /m, "what the official runner printed. Give the log of its -o"],
];

/** Words that follow "This is", without a full stop. */
export function describeFile(text: string, { values, breaksOff }: JsonValues): string {
  const sample = text.slice(0, SAMPLE_LENGTH);
  if (text.trim() === "") return "an empty file";
  const isJson = /^\s*[[{]\s*["{[\]}\d]/.test(sample);
  if (isJson && values.length > 0) return describeJson(values[0]);
  if (isJson && breaksOff) return "JSON that breaks off before its end";
  if (isJson) return describeFaultyJson(text);
  const [, noun] = TEXTS.find(([pattern]) => pattern.test(sample)) ?? [];
  if (noun) return noun;
  if (hasTwistBlock(sample)) return "a level";
  return guessLanguage(sample)
    ? `a ${guessKind(sample) ?? "bot"}'s source code`
    : "text with no JSON of a game in it";
}

function describeFaultyJson(text: string): string {
  try {
    JSON.parse(text.trim());
    return "an empty list";
  } catch (error) {
    const [, offset] = /position (\d+)/.exec(String(error)) ?? [];
    const trimmedOff = text.length - text.trimStart().length;
    const line = linesOf(text.slice(0, trimmedOff + Number(offset))).length;
    return `JSON with a mistake in it${offset ? `, on line ${line}` : ""}`;
  }
}

function describeJson(data: unknown): string {
  const has = (...keys: string[]): boolean => keys.every((key) => fieldOf(data, key) !== undefined);
  const ours = OUR_FORMATS.get(fieldOf(data, "format"));
  if (ours) return ours;
  if (has("frames") || isGameObject(data) || isGameObject(fieldOf(data, "game"))) {
    return "a game's details from the Battlesnake site, without any of its frames";
  }
  if (has("snakes", "you") || (has("snakes") && (has("gameId") || has("object")))) {
    return "a request of Battlesnake's old API, from before 2019";
  }
  if (has("snakes")) return "a single position, which “match --position” plays from";
  if (has("apiversion")) return "a Battlesnake's answer to GET /";
  if (has("move")) return "a Battlesnake's answer to /move, and not the request";
  if (has("winners", "players")) return "a result of “match --json”. Save the game with --replay";
  if (!isRecord(data)) return "JSON with no game in it";
  const keys = Object.keys(data);
  if (keys.length === 0) return "an empty JSON object";
  const named = keys.slice(0, MAX_KEYS).map(quote);
  return `JSON of another kind, with ${allOf(keys.length > MAX_KEYS ? [...named, "more"] : named)}`;
}
