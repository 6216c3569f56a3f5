import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { normaliseCode } from "../../../protocol/names.ts";
import type { RoomTicket } from "../../../protocol/rooms/routes.ts";
import { server } from "../../lib/api/server.ts";
import type { Route } from "../../lib/browser/route.ts";
import { forgetTicket, ticketOfTab } from "../../lib/db/room-tickets.ts";
import { NotFoundPage, Page } from "../../lib/ui/Page.tsx";
import { CreatePage, JoinPage } from "./EntryPages.tsx";
import { RoomGame } from "./game/RoomGame.tsx";
import { useKeptGames } from "./kept-games.ts";
import { BigScreenLobby, Lobby } from "./lobby/Lobby.tsx";
import { NoServerPage } from "./ReachHelp.tsx";
import { RoomConnection } from "./room-connection.ts";
import { RoomEndedPage } from "./RoomEndedPage.tsx";
import "./rooms.css";

/** `#/room` makes a room, `#/room/CODE` joins it, and `#/room/CODE/screen` shows it on a big screen. */
export function RoomRoute({ route: { path } }: { route: Route }): JSX.Element {
  const [, typed, view] = path;
  if (!server) return <NoServerPage />;
  if (typed === undefined) return <CreatePage />;
  // Mail and chat programs take the sentence's last mark for part of a link.
  const code = normaliseCode(typed).replace(/\W+$/, "");
  if (view === undefined) return <MemberRoute code={code} />;
  return view === "screen" ? <InRoom code={code} ticket={null} /> : <NotFoundPage />;
}

function MemberRoute({ code }: { code: string }): JSX.Element {
  const [ticket, setTicket] = useState(() => ticketOfTab(code));
  if (!ticket) return <JoinPage code={code} onJoin={setTicket} />;
  return <InRoom code={code} ticket={ticket} onJoinAgain={() => setTicket(null)} />;
}

interface InRoomProps {
  code: string;
  ticket: RoomTicket | null;
  onJoinAgain?: () => void;
}

function InRoom({ code, ticket, onJoinAgain }: InRoomProps): JSX.Element {
  const [attempt, setAttempt] = useState(0);
  const connection = useMemo(() => new RoomConnection(code, ticket), [code, ticket, attempt]);
  useEffect(() => () => connection.close(), [connection]);
  useKeptGames(connection);
  const seenGame = useRef<number>(undefined);
  const [dismissed, setDismissed] = useState(0);
  const [state, game, ending] = [
    connection.state.value,
    connection.game.value,
    connection.ending.value,
  ];
  const isTicketVoid =
    ending === "noRoom" || ending === "noMember" || ending === "removed" || ending === "idle";
  useEffect(() => {
    if (ticket && isTicketVoid) forgetTicket(ticket);
  }, [isTicketVoid]);

  if (ending) {
    const reconnect = (): void => setAttempt(attempt + 1);
    return <RoomEndedPage ending={ending} onReconnect={reconnect} onJoinAgain={onJoinAgain} />;
  }
  if (!state) {
    return (
      <Page title="Play together" class="problem-page">
        <h1 class="faint" aria-live="polite">
          {connection.status.value === "lost"
            ? "The server does not answer. Trying again…"
            : "Connecting…"}
        </h1>
      </Page>
    );
  }
  const isOn = state.phase === "playing" || state.phase === "skipping";
  if (isOn) seenGame.current = game?.id;
  // Somebody who has only just come is shown the lobby, and not a game that they had no part in.
  const isOwnGame = game && (game.seat !== null || game.id === seenGame.current);
  const hasJustEnded =
    isOwnGame &&
    state.phase === "lobby" &&
    game.id === state.result?.game &&
    game.confirmed.position.over &&
    dismissed !== game.id;
  if (game && (isOn || hasJustEnded)) {
    return (
      <RoomGame
        key={game.id}
        connection={connection}
        state={state}
        game={game}
        onDismiss={() => setDismissed(game.id)}
      />
    );
  }
  return ticket ? (
    <Lobby connection={connection} state={state} />
  ) : (
    <BigScreenLobby connection={connection} state={state} />
  );
}
