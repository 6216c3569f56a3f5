import type { ComponentProps, JSX } from "preact";
import { useContext } from "preact/hooks";
import { BoardCanvas } from "../board/BoardCanvas.tsx";
import type { Frame } from "../board/scene.ts";
import { Swatch } from "../board/Swatch.tsx";
import { reducedMotion, theme } from "../ui/appearance.ts";
import { lazyModule } from "../ui/lazy-module.ts";
import { SeatColors } from "./seat-colors.ts";

const useOverlays = lazyModule(() => import("../board/overlays.ts"));

interface GameBoardProps extends Omit<
  ComponentProps<typeof BoardCanvas>,
  "theme" | "reducedMotion"
> {
  /** It has no tags, views, marks or deaths to show, so their code need not be fetched. */
  plain?: boolean;
}

/** The board, in the player's theme. */
export function GameBoard({ plain, ...props }: GameBoardProps): JSX.Element {
  const overlays = useOverlays(!plain);
  const colors = useColors();
  return (
    <BoardCanvas
      {...props}
      frame={(nowMs) => ({ ...props.frame(nowMs), colors })}
      overlays={overlays === "failed" ? undefined : (overlays ?? undefined)}
      theme={theme.value}
      reducedMotion={reducedMotion.value}
    />
  );
}

/** A seat's snake in small, in the player's theme. */
export function SeatSwatch({ seat }: { seat: number }): JSX.Element {
  return <Swatch seat={seat} theme={theme.value} own={useColors()?.[seat]} />;
}

/** High contrast keeps its own colours, since a bot's might not show on black. */
function useColors(): Frame["colors"] {
  const colors = useContext(SeatColors);
  return theme.value === "contrast" ? undefined : colors;
}
