import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import type { CompetitionState } from "../../../../protocol/competition/public.ts";
import { addressesOf, typedAddress } from "../shared/addresses.ts";

interface InvitationProps {
  room: CompetitionState;
  code: string;
  /** One of the host's addresses, where the organiser has chosen. */
  chosen: string | null;
}

/** How to get in. */
export function Invitation({ room, code, chosen }: InvitationProps): JSX.Element {
  const addresses = addressesOf(room);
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

/** Black on white in every theme, as not every camera reads the reverse. */
function QrCode({ text }: { text: string }): JSX.Element {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { border: 3 });
    const squares = data.flatMap((row, y) =>
      row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
    );
    return { size, path: squares.join("") };
  }, [text]);
  return (
    <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={`QR code for ${text}`}>
      <rect width={size} height={size} rx={1.5} fill="#fff" />
      <path d={path} shape-rendering="crispEdges" />
    </svg>
  );
}
