import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { download } from "../../lib/browser/files.ts";
import { useCopy } from "../../lib/sharing/use-copy.ts";
import { Dialog } from "../../lib/ui/Dialog.tsx";
import { ErrorText } from "../../lib/ui/ErrorText.tsx";
import { Icon } from "../../lib/ui/Icon.tsx";
import { DOWNLOAD } from "../../lib/ui/tool-icons.ts";
import type { MatchCommand } from "./match-command.ts";
import "../../lib/sharing/sharing.css";

export function CommandDialog({
  command,
  files,
  onClose,
}: MatchCommand & { onClose: () => void }): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const { copy, isCopied, problem } = useCopy(field, command, "command");
  return (
    <Dialog title="This game in a terminal" onClose={onClose}>
      <div class="command">
        <p class="faint">
          Download {files.size > 1 ? "the files" : "the file"}, and run this in the same folder. It
          plays the same game, move for move.
        </p>
        <textarea ref={field} class="json-field" readOnly aria-label="Command" value={command} />
        <div class="button-row">
          {[...files].map(([name, text]) => (
            <button key={name} class="button" onClick={() => download(name, text)}>
              <Icon name={DOWNLOAD} /> <bdi>{name}</bdi>
            </button>
          ))}
          <button class="button primary" autofocus onClick={copy}>
            {isCopied ? "Copied" : "Copy"}
          </button>
        </div>
        <ErrorText error={problem} />
      </div>
    </Dialog>
  );
}
