import type { ComponentChildren, JSX } from "preact";
import { addressesOf, isOnlyLocal, typedAddress } from "../../../lib/sharing/server-addresses.ts";
import { competition as liveCompetition } from "../shared/live-competition.ts";
import { FirstLanguage } from "./FirstLanguage.tsx";
import { type PanelProps, sendChange } from "./organiser-api.ts";
import { Toggle } from "./Toggle.tsx";

export function InvitePanel({
  competition,
  overview: { code, isReached },
}: PanelProps): JSX.Element {
  const [address, ...others] = addressesOf(competition);
  return (
    <div class="host-columns">
      <section>
        <h2>Tell everyone</h2>
        <dl class="host-invitation">
          <dt>Open this address in a browser</dt>
          <dd>{typedAddress(address)}</dd>
          <dt>Type this code, and a name</dt>
          <dd>{code}</dd>
        </dl>
        {others.length > 0 && (
          <p class="host-addresses">
            If that address fails, put another of this computer's on the projector:
            {others.map((other) => (
              <ProjectorLink key={other} code={code} address={other}>
                {typedAddress(other)}
              </ProjectorLink>
            ))}
          </p>
        )}
        <FirstLanguage language={competition.settings.language} />
        <Toggle
          label="Joining is open"
          help="Those who are in stay in when you close it."
          isOn={competition.settings.isJoiningOpen}
          change={(isJoiningOpen) => sendChange("PATCH", "/settings", { isJoiningOpen })}
        />
        {isReached ? (
          <p class="host-good">✓ Other computers have reached this one.</p>
        ) : (
          <UnreachableHelp address={address} />
        )}
      </section>
      <section>
        <h2>How it goes</h2>
        <ol class="host-steps">
          <li>
            <b>Open the projector page</b> on the big screen. It shows the address and the code.
          </li>
          <li>
            <b>Everyone writes a bot</b> and submits it, as often as they like. Lessons show them
            how. <i>People</i> shows you who is stuck.
          </li>
          <li>
            <b>The ladder ranks the bots</b> all the time, by itself.
          </li>
          <li>
            <b>Start the final</b> near the end. The best bots play a knock-out on the projector.
          </li>
        </ol>
      </section>
    </div>
  );
}

function UnreachableHelp({ address }: { address: string }): JSX.Element {
  return (
    <div class="host-warning">
      <b>No other computer has reached this one yet.</b>
      {isOnlyLocal(address) ? (
        <p>
          It has no address on a network. Connect it to the room's, and start “snakeyard host”
          without “--bind”.
        </p>
      ) : (
        <>
          <p>If someone has tried, the likely causes are:</p>
          <ul>
            <li>They are on another network, or a VPN is on at either end.</li>
            <li>This computer's firewall blocks Node. Allow it to accept connections.</li>
            <li>Their browser put https:// before the address. It must be http://.</li>
            <li>
              The network keeps computers apart, as guest Wi-Fi often does. Use a phone's hotspot,
              or collect their bot files and upload them under <i>People</i>.
            </li>
          </ul>
        </>
      )}
    </div>
  );
}

interface ProjectorLinkProps {
  code: string;
  /** The one to show, if not the likeliest. */
  address?: string;
  class?: string;
  children: ComponentChildren;
}

export function ProjectorLink({ code, address, ...rest }: ProjectorLinkProps): JSX.Element {
  const query = new URLSearchParams({
    code,
    event: String(liveCompetition.value?.id),
    ...(address !== undefined && { address }),
  });
  return <a {...rest} href={`#/event/projector?${query.toString()}`} target="_blank" />;
}
