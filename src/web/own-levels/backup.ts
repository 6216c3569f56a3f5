/** The levels' and campaigns' part of a data export. A level may be a draft, so it is kept as data. */
import * as v from "valibot";
import { isOnBoard } from "../../engine/board.ts";
import { InputError } from "../../engine/input-error.ts";
import { check, fields, list, oneOf, type Schema, text, wholeNumber } from "../../engine/schema.ts";
import { DIRECTIONS, MAX_SIDE, MIN_SIDE } from "../../engine/vocabulary.ts";
import { LEVEL_LIMITS, type LevelPlan } from "../../levels/level-plan.ts";
import { writeLevel } from "../../levels/write-level.ts";
import { isoDate } from "../../replays/read-replay.ts";
import { newItem } from "../storage/write-behind.ts";
import * as shelf from "./shelf.ts";

const side = wholeNumber(MIN_SIDE, MAX_SIDE);
const place = { x: wholeNumber(0, MAX_SIDE - 1), y: wholeNumber(0, MAX_SIDE - 1) };
const cellsOf = <Item>(item: Schema<Item>): Schema<Item[]> => list(item, 0, MAX_SIDE * MAX_SIDE);
const id = text(100);
const words = text(1000);

const planSchema: Schema<LevelPlan> = fields({
  name: words,
  author: words,
  hint: words,
  width: side,
  height: side,
  edges: oneOf(["solid", "wrap"]),
  goal: wholeNumber(1, LEVEL_LIMITS.goal),
  tickMs: v.nullable(wholeNumber(1, LEVEL_LIMITS.tickMs)),
  startLength: wholeNumber(1, LEVEL_LIMITS.startLength),
  walls: cellsOf(fields(place)),
  hazards: cellsOf(fields(place)),
  portals: cellsOf(
    fields({
      ...place,
      kind: oneOf(["static", "random", "tunnel"]),
      to: v.optional(fields(place)),
    }),
  ),
  starts: cellsOf(
    fields({ ...place, heading: oneOf(DIRECTIONS), cells: wholeNumber(1, MAX_SIDE) }),
  ),
});

const levelSchema = fields({ id, date: isoDate, plan: planSchema });
const campaignSchema = fields({
  id,
  date: isoDate,
  name: words,
  levels: list(id, 0, LEVEL_LIMITS.levels),
});

export async function exportLevels(): Promise<{
  levels: readonly unknown[];
  campaigns: readonly unknown[];
  isWhole: boolean;
}> {
  const isWhole = await shelf.levelStore.read();
  return { levels: shelf.ownLevels.peek(), campaigns: shelf.ownCampaigns.peek(), isWhole };
}

/** A level that has been changed on either side is kept in both forms. */
export async function importLevel(data: unknown): Promise<"added" | "known"> {
  const level = check(levelSchema, data, "level");
  const { plan } = level;
  const cells = [...plan.walls, ...plan.hazards, ...plan.portals, ...plan.starts];
  if (!cells.every((cell) => isOnBoard(plan, cell)))
    throw new InputError("Part of it is off its board.");

  const text = writeLevel(plan);
  const isTaken = shelf.levelWithId(level.id) !== undefined;
  if (isTaken && shelf.ownLevels.peek().some((own) => writeLevel(own.plan) === text))
    return "known";
  shelf.saveLevel(isTaken ? { ...level, ...newItem() } : level);
  return added();
}

export async function importCampaign(data: unknown): Promise<"added" | "known"> {
  const campaign = check(campaignSchema, data, "campaign");
  const contentOf = ({ name, levels }: typeof campaign): string => JSON.stringify([name, levels]);
  const own = shelf.ownCampaigns.peek();
  if (own.some((one) => contentOf(one) === contentOf(campaign))) return "known";
  shelf.saveCampaign(
    own.some((one) => one.id === campaign.id) ? { ...campaign, ...newItem() } : campaign,
  );
  return added();
}

async function added(): Promise<"added"> {
  if (await shelf.levelStore.isAllStored()) return "added";
  throw new InputError("This browser could not store it.");
}
