import type { JSX } from "preact";
import { counted } from "../../../../util/text.ts";
import { ConfirmDialog } from "../../../lib/ui/ConfirmDialog.tsx";

interface ConfirmGiveUpProps {
  score: number;
  onGiveUp: () => void;
  onClose: () => void;
}

export function ConfirmGiveUp({ score, onGiveUp, onClose }: ConfirmGiveUpProps): JSX.Element {
  return (
    <ConfirmDialog
      title="Give up the game?"
      verb="Give it up"
      onConfirm={onGiveUp}
      onClose={onClose}
    >
      It stands at {counted(score, "point")}. A game that is given up has no score and no replay.
    </ConfirmDialog>
  );
}
