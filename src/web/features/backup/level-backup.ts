/** The levels' and campaigns' part of a data export. A level may be a draft, so it is kept as data. */
import * as v from "valibot";
import { isOnBoard } from "../../../engine/board.ts";
import { DIRECTIONS, MAX_SIDE, MIN_SIDE } from "../../../engine/types.ts";
import { LEVEL_LIMITS } from "../../../levels/level-limits.ts";
import type { LevelPlan } from "../../../levels/level-plan.ts";
import { writeLevel } from "../../../levels/write-level.ts";
import { isoDateSchema } from "../../../replays/read-replay.ts";
import { TWIST_IDS } from "../../../twist-api/built-in-ids.ts";
import {
  MAX_TWIST_FILE_NAME,
  MAX_TWIST_SOURCE,
  MAX_TWISTS,
} from "../../../twist-api/file-limits.ts";
import { InputError } from "../../../util/errors.ts";
import {
  check,
  fields,
  isRecord,
  list,
  oneOf,
  type Schema,
  text,
  wholeNumber,
} from "../../../util/schema.ts";
import type { OwnLevel } from "../../lib/db/database.ts";
import {
  campaignWith,
  copyOf,
  type LevelOrCampaign,
  levelStore,
  ownCampaigns,
  ownLevels,
  plansOf,
  withNote,
} from "../../lib/db/level-store.ts";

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
  twists: v.optional(
    v.pipe(
      list(oneOf(TWIST_IDS), 1, TWIST_IDS.length),
      v.transform((ids) => [...new Set(ids)]),
    ),
  ),
  carried: v.optional(
    list(
      fields({ file: text(MAX_TWIST_FILE_NAME), source: text(MAX_TWIST_SOURCE) }),
      1,
      MAX_TWISTS,
    ),
  ),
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

const edited = v.optional(isoDateSchema);
const levelSchema = fields({ id, date: isoDateSchema, edited, plan: planSchema });
const campaignSchema = fields({
  id,
  date: isoDateSchema,
  edited,
  name: words,
  levels: list(id, 0, LEVEL_LIMITS.levels),
});

/** The notes in the name of the copy that loses, where an import conflicts with what is here. */
const OURS = "before import";
const THEIRS = "imported";

/**
 * The levels of one export, and then its campaigns. Where one is here in another form, the form
 * that was edited later takes its place, in campaigns too, and the other is kept beside it.
 */
export class LevelImport {
  /** By the id in the file: the id that a level has here. */
  private readonly localIds = new Map<string, string>();
  /** By their text: the levels that may have come another way, as by a link. */
  private readonly others: Map<string, OwnLevel>;
  /** Of those that were here before, so that duplicates within the file stay two. */
  private readonly ownCampaignIds = ownCampaigns.peek().map(({ id }) => id);

  constructor(levelsInFile: readonly unknown[]) {
    const ids = new Set(levelsInFile.map((level) => isRecord(level) && level.id));
    const others = ownLevels.peek().filter((level) => !ids.has(level.id));
    this.others = new Map(others.map((level) => [writeLevel(level.plan), level]));
  }

  async importLevel(data: unknown): Promise<"added" | "known"> {
    const level = check(levelSchema, data, "level");
    const { plan } = level;
    const cells = [...plan.walls, ...plan.hazards, ...plan.portals, ...plan.starts];
    if (!cells.every((cell) => isOnBoard(plan, cell)))
      throw new InputError("Part of it is off its board.");

    const own = ownLevels.peek().find(({ id }) => id === level.id);
    const twin = own ?? this.others.get(writeLevel(plan));
    this.localIds.set(level.id, twin?.id ?? level.id);
    if (twin && writeLevel(twin.plan) === writeLevel(plan)) return "known";
    const copies = own ? [OURS, THEIRS].map((note) => withNote(plan, note)) : [];
    if (copies.some((copy) => this.others.has(writeLevel(copy)))) return "known";
    return add({ store: "levels", item: level }, own && { store: "levels", item: own });
  }

  async importCampaign(data: unknown): Promise<"added" | "known"> {
    const given = check(campaignSchema, data, "campaign");
    const campaign = { ...given, levels: given.levels.map((id) => this.localIds.get(id) ?? id) };
    const own = ownCampaigns.peek().find(({ id }) => id === campaign.id);
    const copies = own ? [OURS, THEIRS].map((note) => withNote(campaign, note)) : [];
    const twins = [campaign, ...copies].map(({ name }) => campaignWith(name, plansOf(campaign)));
    if (twins.some((twin) => twin && this.ownCampaignIds.includes(twin.id))) return "known";
    return add({ store: "campaigns", item: campaign }, own && { store: "campaigns", item: own });
  }
}

async function add(theirs: LevelOrCampaign, ours?: LevelOrCampaign): Promise<"added"> {
  const editedMs = ({ item }: LevelOrCampaign): number => Date.parse(item.edited ?? item.date);
  if (ours && editedMs(theirs) < editedMs(ours)) {
    levelStore.put(copyOf(theirs, THEIRS));
  } else {
    if (ours) levelStore.put(copyOf(ours, OURS));
    levelStore.put(theirs);
  }
  if (await levelStore.isAllStored()) return "added";
  throw new InputError("This browser could not store it.");
}
