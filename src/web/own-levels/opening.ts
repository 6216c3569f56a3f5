import { findErrors } from "../../levels/level-errors.ts";
import { nameFromFile, readLevelFile } from "../../levels/level-file.ts";
import { DEFAULT_LEVEL_NAME } from "../../levels/level-plan.ts";
import * as shelf from "./shelf.ts";

/**
 * Puts a level's or a campaign's text on the shelf, unless it is there already, and returns the
 * page that shows it.
 * @throws An `InputError` that says where the text is wrong.
 */
export function shelve(text: string, fileName = ""): string {
  const { kind, name, plans } = readLevelFile(text, fileName);
  const own = shelf.ownLevels.peek();
  if (kind === "level") {
    const given = (name === DEFAULT_LEVEL_NAME && nameFromFile(fileName)) || name;
    const [level] = shelf.adoptLevels(
      plans.map((plan) => ({ ...plan, name: given })),
      own,
    );
    if (level) return shelf.editorHash(level);
  }

  const campaign =
    shelf.campaignWith(name, plans) ??
    shelf.addCampaign(name, shelf.adoptLevels(plans, [...own, ...shelf.BUILT_IN]));
  // Whoever is sent a campaign has come to play it, unless it needs mending first.
  const isPlayable = plans.every((plan) => findErrors(plan).length === 0);
  return isPlayable ? shelf.playCampaignHash(campaign) : shelf.campaignHash(campaign);
}
