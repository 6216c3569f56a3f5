import type { ComponentProps, JSX } from "preact";
import { reducedMotion, theme } from "../appearance.ts";
import { Board } from "../board/Board.tsx";
import { Swatch } from "../board/Swatch.tsx";

/** The board, in the player's theme. */
export function GameBoard(
  props: Omit<ComponentProps<typeof Board>, "theme" | "reducedMotion">,
): JSX.Element {
  return <Board {...props} theme={theme.value} reducedMotion={reducedMotion.value} />;
}

/** A seat's snake in small, in the player's theme. */
export function SeatSwatch({ seat }: { seat: number }): JSX.Element {
  return <Swatch seat={seat} theme={theme.value} />;
}
