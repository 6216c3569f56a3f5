import type { Overview } from "../../../../protocol/competition/organiser.ts";
import type { Room } from "../../../../protocol/competition/room.ts";

/** What every tab of the organiser's page is given. */
export interface PanelProps {
  room: Room;
  overview: Overview;
}
