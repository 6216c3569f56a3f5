import type { ComponentChildren, JSX } from "preact";
import { Dialog } from "./Dialog.tsx";

interface ConfirmDeletionProps {
  noun: string;
  onDelete: () => void;
  onClose: () => void;
  /** What will be lost. */
  children: ComponentChildren;
}

/** The focus starts on keeping it, so that a second Enter does no harm. */
export function ConfirmDeletion({
  noun,
  onDelete,
  onClose,
  children,
}: ConfirmDeletionProps): JSX.Element {
  return (
    <Dialog title={`Delete the ${noun}?`} onClose={onClose}>
      <p>{children}</p>
      <form class="button-row" method="dialog">
        <button class="button">Keep it</button>
        <button class="button primary" onClick={onDelete}>
          Delete it
        </button>
      </form>
    </Dialog>
  );
}
