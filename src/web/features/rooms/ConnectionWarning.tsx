import type { JSX } from "preact";
import type { RoomConnection } from "./room-connection.ts";

export function ConnectionWarning({
  connection,
}: {
  connection: RoomConnection;
}): JSX.Element | null {
  if (connection.status.value !== "lost") return null;
  return (
    <p class="connection-warning" role="alert">
      <b>The server does not answer.</b> Trying again… Games that were finished are saved.
    </p>
  );
}
