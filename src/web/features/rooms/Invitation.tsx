import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import type { RoomState } from "../../../protocol/rooms/state.ts";
import { roomHash } from "../../lib/db/room-tickets.ts";
import { addressesOf, isOnlyLocal, typedAddress } from "../../lib/sharing/server-addresses.ts";
import { useCopy } from "../../lib/sharing/use-copy.ts";
import { ErrorText } from "../../lib/ui/ErrorText.tsx";
import { IconButton } from "../../lib/ui/Icon.tsx";
import { QrCode } from "../../lib/ui/QrCode.tsx";
import { COPY } from "../../lib/ui/tool-icons.ts";
import { ConnectHelp, LoopbackWarning } from "./ReachHelp.tsx";

function linkOf(state: RoomState): string {
  return `${addressesOf(state)[0]}/${roomHash(state.code)}`;
}

/** The code and its QR code, for those who look at this screen. */
export function RoomCode({ state }: { state: RoomState }): JSX.Element {
  const id = useId();
  const [address] = addressesOf(state);
  return (
    <div class="room-code">
      {!isOnlyLocal(address) && <QrCode text={linkOf(state)} />}
      <div>
        <label for={id}>Room code</label>
        <output id={id}>{state.code}</output>
        {state.game.isLocked ? (
          <p>The room is locked.</p>
        ) : (
          <p class="address">{typedAddress(linkOf(state))}</p>
        )}
      </div>
    </div>
  );
}

export function Invitation({ state }: { state: RoomState }): JSX.Element {
  const [address, ...others] = addressesOf(state);
  const field = useRef<HTMLInputElement>(null);
  const { copy, isCopied, problem } = useCopy(field, linkOf(state), "link");
  return (
    <section class="card room-invitation" aria-label="Invite others">
      <RoomCode state={state} />
      <div class="room-link">
        <input
          ref={field}
          type="text"
          readOnly
          aria-label="Link to this room"
          value={linkOf(state)}
        />
        <IconButton
          icon={COPY}
          label={isCopied ? "Copied" : "Copy the link"}
          pressed={isCopied || undefined}
          onClick={copy}
        />
      </div>
      <ErrorText error={problem} />
      {isOnlyLocal(address) ? <LoopbackWarning /> : <ConnectHelp others={others} />}
      <a href={`${roomHash(state.code)}/screen`} target="_blank">
        Open the big-screen view
      </a>
    </section>
  );
}
