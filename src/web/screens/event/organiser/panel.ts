import type { Overview } from "../../../../protocol/event/organiser.ts";
import type { Room } from "../../../../protocol/event/room.ts";

/** What every tab of the organiser's page is given. */
export interface PanelProps {
  room: Room;
  overview: Overview;
}
