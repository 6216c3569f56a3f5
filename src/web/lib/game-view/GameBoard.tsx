import type { JSX } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { type BoardInputs, mountBoard } from "../board/mount-board.ts";
import { circle, PALETTES, seatSkin } from "../board/palette.ts";
import type { Frame } from "../board/scene.ts";
import { reducedMotion, theme } from "../ui/appearance.ts";
import { lazyModule } from "../ui/lazy-module.ts";
import { awaitsTwistView, twistView } from "./load-twist-view.ts";
import { SeatColors } from "./seat-colors.ts";

const useOverlays = lazyModule(() => import("../board/overlays.ts"));

interface GameBoardProps extends Pick<
  BoardInputs,
  "frame" | "rotated" | "still" | "maxPixelRatio"
> {
  /** What the picture is called by a screen reader. */
  label: string;
  /** It has no tags, views, marks or deaths to show, so their code need not be fetched. */
  plain?: boolean;
}

/** Fills its parent with the board, in the player's theme. */
export function GameBoard({ label, plain, frame, ...settings }: GameBoardProps): JSX.Element {
  const overlays = useOverlays(!plain);
  const colors = useColors();
  const inputs: BoardInputs = {
    ...settings,
    frame(nowMs) {
      const shown = frame(nowMs);
      // Half a picture would leave out what is solid, and show what the dark should hide.
      return { ...shown, colors, cleared: awaitsTwistView(shown.scene) || shown.cleared };
    },
    TwistRenderer: twistView.value?.TwistRenderer,
    overlays: overlays === "failed" ? null : overlays,
    theme: theme.value,
    reducedMotion: reducedMotion.value,
  };
  const latest = useRef(inputs);
  latest.current = inputs;

  const box = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const board = useRef<ReturnType<typeof mountBoard>>(null);
  useLayoutEffect(() => {
    if (!box.current || !canvas.current) return;
    board.current = mountBoard(box.current, canvas.current, () => latest.current);
    return board.current.unmount;
  }, []);
  useLayoutEffect(() => board.current?.redraw());

  return (
    <div ref={box} role="img" aria-label={label} style="position:relative;width:100%;height:100%">
      <canvas ref={canvas} width={0} height={0} style="position:absolute" />
    </div>
  );
}

/** A small picture of a seat's snake, to stand beside its name. */
export function SeatSwatch({ seat }: { seat: number }): JSX.Element {
  const { color, mark, markColor } = seatSkin(seat, PALETTES[theme.value], useColors()?.[seat]);
  return (
    <svg
      viewBox="0 -14 60 28"
      width="2.15em"
      height="1em"
      aria-hidden="true"
      style="flex:none;vertical-align:-.125em"
    >
      <path d="M5-5Q16-10 30-10H46V10H30Q16 10 5 5a5.5 5.5 0 0 1 0-10z" fill={color} />
      <ellipse cx={47} rx={13} ry={12} fill={color} />
      <path d={mark} transform="translate(14)scale(.85)" fill={markColor} />
      <path d={mark} transform="translate(29)" fill={markColor} />
      <path d={circle(48, 5.5, 4.5) + circle(48, -5.5, 4.5)} fill="#fff" />
      <path d={circle(49.5, 5.5, 2.5) + circle(49.5, -5.5, 2.5)} fill="#17202b" />
    </svg>
  );
}

/** High contrast keeps its own colours, since a bot's might not show on black. */
function useColors(): Frame["colors"] {
  const colors = useContext(SeatColors);
  return theme.value === "contrast" ? undefined : colors;
}
