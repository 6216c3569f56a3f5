import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CATALOGUE } from "../../../../bots/catalogue.ts";
import { nameKey } from "../../../../protocol/names.ts";
import type { ParticipantSummary } from "../../../../protocol/competition/organiser.ts";
import { FilePicker } from "../../../lib/sharing/FilePicker.tsx";
import { Dialog } from "../../../lib/ui/Dialog.tsx";
import { Icon } from "../../../lib/ui/Icon.tsx";
import { useAction } from "../../../lib/ui/use-action.tsx";
import { sendChange } from "./organiser-api.ts";
import { upload, uploads } from "./uploads.ts";

interface AddBotsProps {
  participants: readonly ParticipantSummary[];
}

/** Bots that nobody submits: files, and built-in ones. */
export function AddBots({ participants }: AddBotsProps): JSX.Element {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <button class="button" onClick={() => setIsOpen(true)}>
        <Icon name="plus" /> Add bots
      </button>
      {isOpen && (
        <Dialog title="Add bots" onClose={() => setIsOpen(false)}>
          <h3>Benchmarks</h3>
          <p class="faint">Built-in bots give people something to beat. They skip the final.</p>
          <Benchmarks participants={participants} />
          <h3>Files</h3>
          <p class="faint">
            Each .py, .ts or .js file plays under its own name: Ada.py is Ada. If that name is here
            already, the file becomes their newest version. You are asked first if they have joined
            themselves.
          </p>
          <FilePicker label="Upload bot files" multiple onFile={upload} />
          <ul class="host-uploads" aria-label="Uploads" aria-live="polite">
            {uploads.value.map(({ file, outcome: { value: outcome } }, index) => (
              <li key={index}>
                <bdi>{file.name}</bdi>{" "}
                <span class={outcome.hasFailed ? "error" : "faint"}>{outcome.text}</span>{" "}
                {outcome.replace && (
                  <button class="button" onClick={outcome.replace}>
                    Make it their bot
                  </button>
                )}
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}

function Benchmarks({ participants }: AddBotsProps): JSX.Element {
  const { run, problem } = useAction();
  const isIn = (bot: string): boolean =>
    participants.some(
      ({ kind, name }) => kind === "benchmark" && nameKey(name).split(" ")[0] === bot,
    );
  return (
    <>
      <div class="host-buttons">
        {CATALOGUE.map(({ name, title, description }) => (
          <button
            key={name}
            class="button"
            title={description}
            disabled={isIn(name)}
            onClick={() => run(() => sendChange("POST", "/benchmarks", { bot: name }))}
          >
            {isIn(name) ? `${title} is in` : `Add ${title}`}
          </button>
        ))}
      </div>
      {problem}
    </>
  );
}
