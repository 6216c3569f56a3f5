import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { ResolvedSetup } from "../../../../game/resolved-setup.ts";
import { isTwistFile, type TwistFile } from "../../../../game/twists/twist-program.ts";
import { traitsOfSetup } from "../../../lib/board/still-scene.ts";
import { go } from "../../../lib/browser/route.ts";
import { keepTwist, ownTwistWith, twistEditorHash } from "../../../lib/db/own-twists.ts";
import { LinkDialog } from "../../../lib/sharing/ShareDialog.tsx";
import { readOwnTwists, twistsOf } from "../../../lib/twists/twist-choices.ts";
import { twistLink } from "../../../lib/twists/twist-link.ts";
import { TwistSummary } from "../../../lib/twists/TwistSummary.tsx";
import { TwistTiles } from "../../../lib/twists/TwistTiles.tsx";
import { Icon } from "../../../lib/ui/Icon.tsx";
import { SHARE } from "../../../lib/ui/tool-icons.ts";
import type { Launcher } from "../game/launcher.ts";
import { showsTwists } from "./shows-twists.ts";
import "./twists-form.css";

/** The tiles come into view when they are asked for, and not at each return from a game. */
let wasAskedFor = false;
effect(() => void (wasAskedFor = showsTwists.value === true));

interface TwistsFormProps {
  launcher: Pick<Launcher, "mode" | "twists">;
  /** The latest that could be played. */
  setup?: ResolvedSetup;
}

export function TwistsForm({ launcher: { mode, twists }, setup }: TwistsFormProps): JSX.Element {
  const [isSharing, setIsSharing] = useState(false);
  const chosen = twistsOf(twists.value);
  const shared = Array.isArray(chosen) ? chosen : [];
  const received = twists.value.filter((twist) => typeof twist !== "string").filter(isTwistFile);
  const form = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (wasAskedFor) form.current?.scrollIntoView({ block: "nearest" });
    wasAskedFor = false;
  }, []);
  return (
    <div ref={form} class="twists-form">
      {received.map((twist) => (
        <Offer key={twist.source} twist={twist} />
      ))}
      <TwistTiles
        chosen={twists.value}
        onChange={(changed) => (twists.value = changed)}
        hasFood={setup && traitsOfSetup(setup).hasEating}
        linksToWorkshop
      >
        <button
          type="button"
          class="button"
          disabled={shared.length === 0}
          onClick={() => setIsSharing(true)}
        >
          <Icon name={SHARE} /> Share
        </button>
      </TwistTiles>
      {setup && <TwistRules setup={setup} />}
      {isSharing && (
        <LinkDialog
          title="Share these twists"
          makeHash={() => twistLink(mode.id, shared)}
          inputs={[twists.value]}
          onClose={() => setIsSharing(false)}
        >
          The link opens {mode.title} with these twists, on the visitor's own board and options.
          Nothing is uploaded.
        </LinkDialog>
      )}
    </div>
  );
}

export function TwistRules({ setup }: { setup: ResolvedSetup }): JSX.Element {
  return (
    <TwistSummary
      twists={setup.twists?.stored ?? []}
      levels={setup.levels}
      hasFood={traitsOfSetup(setup).hasEating}
    />
  );
}

/** A twist from a link is stored only if the visitor asks for that. */
function Offer({ twist }: { twist: TwistFile }): JSX.Element | null {
  if (!readOwnTwists()) return null;
  const isKept = ownTwistWith(twist) !== undefined;
  const open = async (): Promise<void> => go(twistEditorHash(await keepTwist(twist)));
  return (
    <div class="twist-offer">
      <p role="status">
        <bdi>{twist.name}</bdi>{" "}
        {isKept ? "is among your own twists." : "came with this link, and runs in a sandbox."}
      </p>
      <div class="button-row">
        {!isKept && (
          <button type="button" class="button" onClick={() => void keepTwist(twist)}>
            Keep it
          </button>
        )}
        <button type="button" class="button" onClick={() => void open()}>
          Open in the Workshop
        </button>
      </div>
    </div>
  );
}
