import type { OrganiserOverview } from "../../../../protocol/competition/organiser.ts";
import type { CompetitionState } from "../../../../protocol/competition/public.ts";

/** What every tab of the organiser's page is given. */
export interface PanelProps {
  room: CompetitionState;
  overview: OrganiserOverview;
}
