/** What to do when others can't reach the server, or there is none. */
import type { JSX } from "preact";
import { Page } from "../../lib/ui/Page.tsx";

const COMMAND = <code>snakeyard play --bind 0.0.0.0</code>;

export function NoServerPage(): JSX.Element {
  return (
    <Page title="Play together" class="room-entry">
      <h1>Play together</h1>
      <p class="lead">
        A room runs on one person's computer, and this page does not come from one that has rooms.
      </p>
      <ol class="card room-steps">
        <li>On a computer that has Snakeyard installed, run {COMMAND}</li>
        <li>In the page that opens, choose “Play together”, and make a room.</li>
        <li>
          Friends on the same Wi-Fi scan its QR code. They install nothing, and need no internet.
        </li>
      </ol>
      <p>
        Or share this screen: <a href="#/play/party">add a friend on a mode's start screen</a>.
      </p>
    </Page>
  );
}

export function LoopbackWarning(): JSX.Element {
  return (
    <p class="room-warning">
      <b>Only this computer can reach this room.</b> For other devices, connect it to their network,
      stop Snakeyard, and run {COMMAND}
    </p>
  );
}

export function ConnectHelp({ others }: { others: readonly string[] }): JSX.Element {
  return (
    <details class="connect-help">
      <summary>A phone can't connect?</summary>
      <ul>
        <li>It must be on the same Wi-Fi as the server, and not on mobile data or a VPN.</li>
        <li>The address begins with http://, and not https://.</li>
        <li>The server's firewall must let Node accept connections.</li>
        <li>
          Guest and school networks often keep devices apart. Put everybody on a phone's hotspot.
        </li>
        {others.length > 0 && <li>The server has other addresses too: {others.join(", ")}</li>}
      </ul>
    </details>
  );
}
