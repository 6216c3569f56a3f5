import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ResolvedSetup } from "../../../../game/resolved-setup.ts";
import { isPhone } from "../../../lib/ui/appearance.ts";
import { mixName } from "../../../lib/util/format.ts";
import type { Launcher } from "../game/launcher.ts";
import { showsTwists } from "./shows-twists.ts";
import { useTwistsForm } from "./use-twists-form.ts";

/** The tiles are fetched when it is opened. */
export function TwistsSection(props: { launcher: Launcher; setup?: ResolvedSetup }): JSX.Element {
  // On a phone, the open section takes the twists' rules from the top of the page to below the tiles.
  const [startsOpen] = useState(props.launcher.twists.value.length > 0 && !isPhone.peek());
  const isOpen = showsTwists.value ?? startsOpen;
  const code = useTwistsForm(isOpen);
  const name = props.setup ? mixName(props.setup) : "";
  return (
    <details
      class="twists"
      open={isOpen}
      onToggle={({ currentTarget: { open } }) => open !== isOpen && (showsTwists.value = open)}
    >
      <summary>
        <b>Twists</b> {name || "Twelve ways to bend the rules"}
      </summary>
      {code === "failed" ? (
        <p class="error">The twists could not be fetched. Check the connection.</p>
      ) : (
        isOpen && code && <code.TwistsForm {...props} />
      )}
    </details>
  );
}
