import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../../lib/ui/Dialog.tsx";
import { useAction } from "../../../lib/ui/use-action.tsx";

interface ConfirmButtonProps {
  /** Of the button, and of the one that confirms it. */
  label: string;
  work: () => unknown;
  /** What will come of it. */
  children: ComponentChildren;
}

/** A button for what can't be undone. It asks first. */
export function ConfirmButton({ label, work, children }: ConfirmButtonProps): JSX.Element {
  const [isAsking, setIsAsking] = useState(false);
  const { run, problem } = useAction();
  const close = (): void => setIsAsking(false);
  const confirm = async (): Promise<void> => {
    await work();
    close();
  };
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
            <button class="button primary" onClick={() => run(confirm)}>
              {label}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
