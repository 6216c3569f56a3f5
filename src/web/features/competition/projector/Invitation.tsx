import type { JSX } from "preact";
import type { CompetitionState } from "../../../../protocol/competition/public.ts";
import { addressesOf, typedAddress } from "../../../lib/sharing/server-addresses.ts";
import { QrCode } from "../../../lib/ui/QrCode.tsx";

interface InvitationProps {
  competition: CompetitionState;
  code: string;
  /** One of the host's addresses, where the organiser has chosen. */
  chosen: string | null;
}

/** How to get in. */
export function Invitation({ competition, code, chosen }: InvitationProps): JSX.Element {
  const addresses = addressesOf(competition);
  const address = addresses.find((one) => one === chosen) ?? addresses[0];
  const typed = typedAddress(address);
  return (
    <section class="invitation" aria-label="How to join">
      <dl>
        <dt>Open</dt>
        <dd class="invitation-address" style={{ "--letters": typed.length }}>
          {typed}
        </dd>
        <dt>{code ? "Code" : "Ask the organiser for the code"}</dt>
        <dd class="invitation-code">{code}</dd>
      </dl>
      <QrCode text={`${address}/#/event${code && `?code=${encodeURIComponent(code)}`}`} />
    </section>
  );
}
