import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { CATALOGUE } from "../../../../bots/catalogue.ts";
import type { ParticipantSummary } from "../../../../protocol/competition/organiser.ts";
import type { SubmittedBot } from "../../../../protocol/competition/participant.ts";
import { FilePicker } from "../../../lib/sharing/FilePicker.tsx";
import { Dialog } from "../../../lib/ui/Dialog.tsx";
import { Icon } from "../../../lib/ui/Icon.tsx";
import { useAction } from "../../../lib/ui/use-action.tsx";
import { retryUntilAnswered } from "../shared/host-api.ts";
import { read, sendChange } from "./organiser-api.ts";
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

/** The built-in bots that are in. A benchmark can be renamed, so only its source says which it is. */
function useAddedBenchmarks(participants: AddBotsProps["participants"]): string[] {
  const [sources, setSources] = useState<Record<number, string>>({});
  const ids = participants.filter(({ kind }) => kind === "benchmark").map(({ id }) => id);
  useEffect(() => {
    const outdated = new AbortController();
    for (const id of ids.filter((one) => !(one in sources))) {
      const ask = (): Promise<SubmittedBot> => read(`/participants/${id}/bot`);
      retryUntilAnswered(ask, { signal: outdated.signal }).then(
        ({ source }) => setSources((known) => ({ ...known, [id]: source })),
        // It has been removed meanwhile.
        () => null,
      );
    }
    return () => outdated.abort();
  }, [ids.join()]);
  return ids.flatMap((id) => sources[id] ?? []);
}

function Benchmarks({ participants }: AddBotsProps): JSX.Element {
  const { run, problem } = useAction();
  const added = useAddedBenchmarks(participants);
  const isIn = (bot: string): boolean => added.includes(bot);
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
