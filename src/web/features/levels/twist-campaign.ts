/** Our second campaign as the shelf shows it. This file is fetched only when it is chosen. */
import { readLevelFile } from "../../../levels/level-file.ts";
import { TWIST_CAMPAIGN } from "../../../levels/twist-campaign-info.ts";
import { TWIST_CAMPAIGN_TEXT } from "../../../levels/twist-campaign.ts";
import type { OwnLevel } from "../../lib/db/database.ts";

export const TWIST_LEVELS: readonly OwnLevel[] = readLevelFile(TWIST_CAMPAIGN_TEXT).plans.map(
  (plan, index) => ({ id: `${TWIST_CAMPAIGN.id}-${index + 1}`, date: "", plan }),
);
