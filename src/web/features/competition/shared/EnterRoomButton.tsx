import type { ComponentChildren, JSX } from "preact";
import type { RoomTicket } from "../../../../protocol/rooms/routes.ts";
import { go } from "../../../lib/browser/route.ts";
import { keepTicket, roomHash } from "../../../lib/db/room-tickets.ts";
import { useAction } from "../../../lib/ui/use-action.tsx";

interface EnterRoomButtonProps {
  getTicket: () => Promise<RoomTicket>;
  children: ComponentChildren;
}

/** Goes into the competition's room, where people play by hand. The browser's Back returns. */
export function EnterRoomButton({ getTicket, children }: EnterRoomButtonProps): JSX.Element {
  const { run, problem } = useAction();
  const enter = async (): Promise<void> => {
    const ticket = await getTicket();
    keepTicket(ticket);
    go(roomHash(ticket.code));
  };
  return (
    <>
      <button class="button" onClick={() => run(enter)}>
        {children}
      </button>
      {problem}
    </>
  );
}
