import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../../../util/text.ts";
import type { OwnTwist } from "../../../lib/db/database.ts";
import { fileOfTwist } from "../../../lib/db/own-twists.ts";
import { LinkDialog } from "../../../lib/sharing/ShareDialog.tsx";
import { twistLink } from "../../../lib/twists/twist-link.ts";
import { IconButton } from "../../../lib/ui/Icon.tsx";
import { SHARE } from "../../../lib/ui/tool-icons.ts";
import { loadTwists } from "../chosen-twists.ts";
import { otherTwists, twistMode } from "./twist-state.ts";

/** A twist that does not load gets no link, as nobody could play it. */
export function ShareTwistButton({ twist }: { twist: OwnTwist }): JSX.Element {
  const [isOpen, setIsOpen] = useState(false);
  const mode = twistMode.value;
  const others = otherTwists.value;
  return (
    <>
      <span class="twist-share">
        <IconButton icon={SHARE} label="Share" onClick={() => setIsOpen(true)} />
      </span>
      {isOpen && (
        <LinkDialog
          title="Share this twist"
          makeHash={async () =>
            twistLink(mode.id, await loadTwists([fileOfTwist(twist), ...others]), { starts: true })
          }
          inputs={[twist, mode, others]}
          onClose={() => setIsOpen(false)}
        >
          The link plays it in {mode.title}
          {others.length > 0 && `, with ${counted(others.length, "other twist")}`}. It holds the
          code as it is now, so share again after a change. Nothing is uploaded.
        </LinkDialog>
      )}
    </>
  );
}
