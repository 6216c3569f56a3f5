/** Our second campaign. It is a file like any other, which a page fetches only when it is chosen. */
import type { Level } from "../engine/types.ts";
import { readLevels } from "./level-file.ts";
import TWIST_CAMPAIGN_TEXT from "./twist-campaign.txt?raw";

export { TWIST_CAMPAIGN_TEXT };

/** The levels of the second built-in campaign, Twists and Turns, for a setup's `levels`. */
export function twistCampaign(): Level[] {
  return readLevels(TWIST_CAMPAIGN_TEXT);
}
