import type { JSX } from "preact";
import { circle, type Color, PALETTES, seatSkin } from "./palette.ts";
import type { ThemeName } from "./scene.ts";

interface SwatchProps {
  seat: number;
  theme: ThemeName;
  /** A colour in place of the theme's. */
  own?: Color;
}

/** A small picture of a seat's snake, to stand beside its name. */
export function Swatch({ seat, theme, own }: SwatchProps): JSX.Element {
  const { color, mark, markColor } = seatSkin(seat, PALETTES[theme], own);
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
