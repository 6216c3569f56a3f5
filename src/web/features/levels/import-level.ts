import { findErrors } from "../../../levels/level-errors.ts";
import { nameFromFile, readLevelFile } from "../../../levels/level-file.ts";
import { DEFAULT_LEVEL_NAME } from "../../../levels/level-plan.ts";
import {
  addCampaign,
  adoptLevels,
  BUILT_IN_LEVELS,
  campaignHash,
  campaignWith,
  editorHash,
  levelStore,
  ownLevels,
  playCampaignHash,
} from "../../lib/db/level-store.ts";

/**
 * Stores a level's or a campaign's text, unless it is there already, and returns the
 * page that shows it.
 * @throws An `InputError` that says where the text is wrong.
 */
export async function importLevelText(text: string, fileName = ""): Promise<string> {
  await levelStore.read();
  const { kind, name, plans } = readLevelFile(text, fileName);
  const own = ownLevels.peek();
  if (kind === "level") {
    const given = (name === DEFAULT_LEVEL_NAME && nameFromFile(fileName)) || name;
    const [level] = adoptLevels(
      plans.map((plan) => ({ ...plan, name: given })),
      own,
    );
    if (level) return editorHash(level);
  }

  const campaign =
    campaignWith(name, plans) ??
    addCampaign(name, adoptLevels(plans, [...own, ...BUILT_IN_LEVELS]));
  // Whoever is sent a campaign has come to play it, unless it needs mending first.
  const isPlayable = plans.every((plan) => findErrors(plan).length === 0);
  return isPlayable ? playCampaignHash(campaign) : campaignHash(campaign);
}
