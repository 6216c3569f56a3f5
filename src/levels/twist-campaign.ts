/** Our second campaign. It is a file like any other, which a page fetches only when it is chosen. */
import type { Level } from "../engine/types.ts";
import { readLevels } from "./level-file.ts";
import text from "./twist-campaign.txt?raw";

export const TWIST_CAMPAIGN_TEXT: string = text;

/** The levels of the second built-in campaign, Twists and Turns, for a setup's `levels`. */
export function twistCampaign(): Level[] {
  return readLevels(TWIST_CAMPAIGN_TEXT);
}
