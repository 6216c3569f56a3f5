import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ResolvedSetup } from "../../../../game/resolved-setup.ts";
import { mixName } from "../../../lib/util/format.ts";
import type { Launcher } from "../game/launcher.ts";
import { showsTwists, useTwistsForm } from "./use-twists-form.ts";

/** The tiles are fetched when it is opened. */
export function TwistsSection(props: { launcher: Launcher; setup?: ResolvedSetup }): JSX.Element {
  const [hadTwists] = useState(props.launcher.twists.value.length > 0);
  const isOpen = showsTwists.value ?? hadTwists;
  const code = useTwistsForm(isOpen);
  return (
    <details
      class="twists"
      open={isOpen}
      onToggle={({ currentTarget: { open } }) => open !== isOpen && (showsTwists.value = open)}
    >
      <summary>
        <b>Twists</b> {(props.setup && mixName(props.setup)) || "Twelve ways to bend the rules"}
      </summary>
      {code === "failed" ? (
        <p class="error">The twists could not be fetched. Check the connection.</p>
      ) : (
        isOpen && code && <code.TwistsForm {...props} />
      )}
    </details>
  );
}
