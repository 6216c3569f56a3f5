import type { JSX } from "preact";
import { ROOM_LIMITS } from "../../../protocol/rooms/limits.ts";
import type { CloseReason } from "../../../protocol/rooms/messages.ts";
import { Page } from "../../lib/ui/Page.tsx";

const KEPT = "Games that were finished are saved.";

const TEXTS: Record<CloseReason | "outdated", [title: string, text: string]> = {
  noRoom: ["No such room", `It has closed, or the server has been restarted. ${KEPT}`],
  idle: [
    "The room has closed",
    `Everybody had left, or nothing had happened for a long time. ${KEPT}`,
  ],
  noMember: [
    "You are no longer in this room",
    "You left it, were removed, or were away for a long time.",
  ],
  removed: ["You were removed", "The room's maker has taken you out of the room."],
  openedElsewhere: ["You are in another tab", "Only one tab can steer your snake."],
  tooManyScreens: [
    "Too many screens",
    `A room is shown on at most ${ROOM_LIMITS.screens} big screens.`,
  ],
  badMessage: ["This page needs reloading", "The server did not understand it."],
  outdated: ["This page needs reloading", "The server has another version of Snakeyard."],
};

interface RoomEndedPageProps {
  ending: keyof typeof TEXTS;
  onReconnect: () => void;
  onJoinAgain?: () => void;
}

export function RoomEndedPage({
  ending,
  onReconnect,
  onJoinAgain,
}: RoomEndedPageProps): JSX.Element {
  const [title, text] = TEXTS[ending];
  const actions: Partial<Record<typeof ending, [string, (() => void) | undefined]>> = {
    noMember: ["Join again", onJoinAgain],
    openedElsewhere: ["Play here instead", onReconnect],
    tooManyScreens: ["Try again", onReconnect],
    badMessage: ["Reload", () => location.reload()],
    outdated: ["Reload", () => location.reload()],
  };
  const [label, run] = actions[ending] ?? [];
  return (
    <Page title={title} class="problem-page">
      <h1>{title}</h1>
      <p role="alert">{text}</p>
      {run ? (
        <button class="button primary" onClick={run}>
          {label}
        </button>
      ) : (
        <a class="button primary" href="#/room">
          Make or join a room
        </a>
      )}
    </Page>
  );
}
