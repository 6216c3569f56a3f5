import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { troubleOf } from "../../../event/api.ts";
import { Dialog } from "../../../ui/Dialog.tsx";

export interface Action {
  run: (work: () => Promise<unknown>) => void;
  isBusy: boolean;
  /** Why the last one failed, to be shown near its controls. */
  problem: ComponentChildren;
}

/** Requests that a person makes. Nothing is sent while one is under way, so a double click is one. */
export function useAction(): Action {
  const [isBusy, setIsBusy] = useState(false);
  const [trouble, setTrouble] = useState<string | null>(null);
  const run = (work: () => Promise<unknown>): void => {
    if (isBusy) return;
    setIsBusy(true);
    setTrouble(null);
    work()
      .catch((error: unknown) => setTrouble(troubleOf(error)))
      .finally(() => setIsBusy(false));
  };
  const problem = trouble && (
    <p class="error" role="alert">
      {trouble}
    </p>
  );
  return { run, isBusy, problem };
}

interface GraveButtonProps {
  /** Of the button, and of the one that confirms it. */
  label: string;
  work: () => Promise<unknown>;
  /** What will come of it. */
  children: ComponentChildren;
}

/** A button for what can't be undone. It asks first. */
export function GraveButton({ label, work, children }: GraveButtonProps): JSX.Element {
  const [isAsking, setIsAsking] = useState(false);
  const { run, problem } = useAction();
  const close = (): void => setIsAsking(false);
  return (
    <>
      <button class="button" onClick={() => setIsAsking(true)}>
        {label}…
      </button>
      {isAsking && (
        <Dialog title={`${label}?`} onClose={close}>
          <p>{children}</p>
          {problem}
          <div class="button-row">
            <button class="button" onClick={close}>
              Cancel
            </button>
            <button class="button primary" onClick={() => run(() => work().then(close))}>
              {label}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

interface ToggleProps {
  label: string;
  help: string;
  /** As the host has it. */
  isOn: boolean;
  change: (isOn: boolean) => Promise<unknown>;
}

/** A switch that takes effect at once. */
export function Toggle({ label, help, isOn, change }: ToggleProps): JSX.Element {
  const { run, isBusy, problem } = useAction();
  const [wanted, setWanted] = useState(isOn);
  return (
    <>
      <label class="host-toggle">
        <input
          type="checkbox"
          checked={isBusy ? wanted : isOn}
          onChange={({ currentTarget: { checked } }) => {
            setWanted(checked);
            run(() => change(checked));
          }}
        />
        <span>
          {label} <small class="faint">{help}</small>
        </span>
      </label>
      {problem}
    </>
  );
}
