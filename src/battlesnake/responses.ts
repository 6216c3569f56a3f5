/** What Battlesnake servers answer. Keys match in any case, as they do for the official runner. */
import type { Answer } from "../bot-api/answer.ts";
import { isDirection } from "../engine/directions.ts";
import { DIRECTIONS } from "../engine/types.ts";
import { isRecord } from "../util/schema.ts";
import { anyOf, quote } from "../util/text.ts";
import type { Customizations } from "./wire.ts";

/** For a shout, and for any other text that is relayed. */
const MAX_CHARACTERS = 256;

/** @throws An `Error` that says what the text is instead. */
function fieldsOf(text: string): Map<string, unknown> {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw new Error(`Its answer is not JSON: ${quote(text)}.`);
  }
  if (!isRecord(data)) throw new Error(`Its answer must be a JSON object, not ${quote(data)}.`);
  return new Map(Object.entries(data).map(([key, value]) => [key.toLowerCase(), value]));
}

function truncated(value: unknown): string {
  return typeof value === "string" ? Array.from(value).slice(0, MAX_CHARACTERS).join("") : "";
}

/**
 * Reads the answer to `GET /`.
 * @throws An `Error` that says what is wrong with it.
 */
export function readSnakeInfo(text: string): Customizations {
  const fields = fieldsOf(text);
  const textOf = (key: string): string => truncated(fields.get(key));
  return { color: textOf("color"), head: textOf("head"), tail: textOf("tail") };
}

/**
 * Reads the answer to `/move`.
 * @throws An `Error` that says what is wrong with it.
 */
export function readMove(text: string): Pick<Answer, "move"> & { shout: string } {
  const fields = fieldsOf(text);
  const move = fields.get("move");
  const shout = fields.get("shout") ?? "";
  if (!isDirection(move)) {
    throw new Error(`Its "move" must be ${anyOf(DIRECTIONS.map(quote))}, not ${quote(move)}.`);
  }
  if (typeof shout !== "string") throw new Error(`Its "shout" must be text, not ${quote(shout)}.`);
  return { move, shout: truncated(shout) };
}
