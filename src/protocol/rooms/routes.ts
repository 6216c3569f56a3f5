/**
 * A room's HTTP routes. All but the first two need `Authorization: Bearer TOKEN`. 401: not a member.
 * 403: only the maker may. 404: no such room. 409: not now, or beyond a limit.
 *
 * | Route                           | Body               | Answer           | Who                   |
 * | `POST /`                        | `{name}`           | `RoomTicket`     | anybody               |
 * | `POST /CODE/members`            | `{name}`           | `RoomTicket`     | anybody with the code |
 * | `PATCH /CODE/members/ID`        | `{isWatching}`     |                  | that member           |
 * | `DELETE /CODE/members/ID`       |                    |                  | that member, or maker |
 * | `GET /CODE/settings`            |                    | `RoomSettings`   | the maker             |
 * | `PATCH /CODE/settings`          | some `RoomSettings`|                  | the maker             |
 * | `POST /CODE/bots`               | `RoomBot`          |                  | the maker             |
 * | `DELETE /CODE/bots/ID`          |                    |                  | the maker             |
 * | `POST`, `DELETE /CODE/game`     |                    |                  | the maker             |
 * | `GET /CODE/socket`              | a WebSocket: see `messages.ts`                                |
 */
import type { PortableBot } from "../../arena/job.ts";
import type { Options } from "../../game/resolved-setup.ts";
import type { StoredTwist, TwistFile } from "../../game/twists/twist-program.ts";

export const ROOMS_PATH = "/api/rooms";

/** What makes a page a member of a room. */
export interface RoomTicket {
  code: string;
  token: string;
  name: string;
}

export interface RoomSettings {
  mode: string;
  /** Only those that were changed. A new mode brings its own. */
  options: Options;
  /** The board, and the twists that it carries. */
  level: { text: string; twists: readonly TwistFile[] } | null;
  twists: readonly StoredTwist[];
  /** Whether bots make a thin room up to the mode's usual number, and not just to its least. */
  fillsWithBots: boolean;
  /** Nobody new can join. */
  isLocked: boolean;
}

export interface RoomBot {
  name: string;
  bot: PortableBot;
}
