import type { ComponentChildren, JSX } from "preact";
import { Dialog } from "./Dialog.tsx";

interface ConfirmDialogProps {
  title: string;
  /** The label of the button that goes ahead. */
  verb?: string;
  onConfirm: () => void;
  onClose: () => void;
  /** What will be lost. */
  children: ComponentChildren;
}

/** The focus starts on keeping it, so that a second Enter does no harm. */
export function ConfirmDialog({
  title,
  verb = "Delete it",
  onConfirm,
  onClose,
  children,
}: ConfirmDialogProps): JSX.Element {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <form class="button-row" method="dialog">
        <button class="button">Keep it</button>
        <button class="button primary" onClick={onConfirm}>
          {verb}
        </button>
      </form>
    </Dialog>
  );
}
