import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { COMPETITION_LIMITS } from "../../../../protocol/competition/limits.ts";
import type { ParticipantSummary } from "../../../../protocol/competition/organiser.ts";
import { useCopy } from "../../../lib/sharing/use-copy.ts";
import { Dialog } from "../../../lib/ui/Dialog.tsx";
import { useAction, withoutReload } from "../../../lib/ui/use-action.tsx";
import { BotState } from "./BotState.tsx";
import { ConfirmButton } from "./ConfirmButton.tsx";
import { sendChange } from "./organiser-api.ts";
import { SourceView } from "./SourceView.tsx";
import { Toggle } from "./Toggle.tsx";
import "../../../lib/sharing/sharing.css";

interface PersonDialogProps {
  entry: ParticipantSummary;
  /** Where the room reaches the host. */
  address: string;
  isFinalist: boolean;
  onClose: () => void;
}

/** One participant's bot, and all that can be done about them. */
export function PersonDialog({
  entry,
  address,
  isFinalist,
  onClose,
}: PersonDialogProps): JSX.Element {
  const path = `/participants/${entry.id}`;
  const isBenchmark = entry.kind === "benchmark";
  const [link, setLink] = useState<string | null>(null);
  const makeLink = async (): Promise<void> => {
    const { token } = await sendChange<{ token: string }>("POST", `${path}/token`);
    setLink(`${address}/#/event?token=${token}`);
  };
  return (
    <Dialog title={entry.name} onClose={onClose}>
      <BotState entry={entry} />
      {entry.version > 0 && !isBenchmark && (
        <SourceView key={entry.version} path={path} name={entry.name} />
      )}
      <Rename path={path} name={entry.name} />
      {isFinalist ? (
        <p class="faint">
          A finalist can't be marked absent or removed. To leave them out, call off the final first.
        </p>
      ) : (
        <Toggle
          label="Absent"
          help="Leaves the bot out of the ladder and the final."
          isOn={entry.isAbsent}
          change={(isAbsent) => sendChange("PATCH", path, { isAbsent })}
        />
      )}
      <div class="host-buttons">
        {!isBenchmark && (
          <ConfirmButton label="Let them back in" work={() => sendChange("POST", `${path}/rejoin`)}>
            For {COMPETITION_LIMITS.rejoinMinutes} minutes, whoever joins as <bdi>{entry.name}</bdi>{" "}
            gets this entry, with its bots and lessons. The browser that they used before is then
            signed out.
          </ConfirmButton>
        )}
        {!isBenchmark && (
          <ConfirmButton label="Make a link to get back in" work={makeLink}>
            The link lets <bdi>{entry.name}</bdi> carry on in another browser. The one that they
            used before is signed out.
          </ConfirmButton>
        )}
        {!isFinalist && (
          <ConfirmButton label="Remove" work={() => sendChange("DELETE", path)}>
            <bdi>{entry.name}</bdi> and their bot leave the event for good. To leave them out for a
            while, mark them absent.
          </ConfirmButton>
        )}
      </div>
      {entry.mayRejoin && (
        <p class="host-good" role="status">
          They can now join with the code and the name <bdi>{entry.name}</bdi>.
        </p>
      )}
      {link && <RejoinLink link={link} />}
    </Dialog>
  );
}

function Rename({ path, name }: { path: string; name: string }): JSX.Element {
  const [typed, setTyped] = useState(name);
  const { run, problem } = useAction();
  const submit = withoutReload(() => run(() => sendChange("PATCH", path, { name: typed })));
  return (
    <>
      <form class="share-link" onSubmit={submit}>
        <input
          type="text"
          aria-label="Name"
          required
          maxLength={COMPETITION_LIMITS.nameCharacters}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button class="button">Rename</button>
      </form>
      {problem}
    </>
  );
}

function RejoinLink({ link }: { link: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const { copy, isCopied, problem } = useCopy(field, link, "link");
  return (
    <>
      <div class="share-link">
        <input ref={field} type="text" readOnly aria-label="Link to get back in" value={link} />
        <button class="button primary" onClick={copy}>
          {isCopied ? "Copied" : "Copy"}
        </button>
      </div>
      <p class="faint" role="status">
        {problem ?? "Give it to them alone: whoever opens it can submit in their name."}
      </p>
    </>
  );
}
