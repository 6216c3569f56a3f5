/** The colours that an item is drawn in, worked out from the one that its twist gives. */
import { lerp } from "../easing.ts";
import type { Color, Palette } from "../palette.ts";

export interface Tint {
  readonly body: Color;
  readonly light: Color;
  readonly dark: Color;
  /** The outline. It stands out from the ground wherever the body does not. */
  readonly edge: Color;
  /** For details on the body, such as a keyhole. */
  readonly ink: Color;
  /** For what is only lines on the floor: the nearest colour that stands out from the ground. */
  readonly line: Color;
}

/** WCAG asks for 3 between a graphic and its ground. This leaves room for the chequers. */
const MIN_CONTRAST = 3.5;
/** On a dark ground, a darker body than this would have no shades, and thin lines need more. */
const MIN_BODY_CONTRAST_ON_DARK = 2.2;
const MIN_LINE_CONTRAST_ON_DARK = 5;
const BLACK = "#000000";
const WHITE = "#ffffff";

export function tintOf(color: Color, { ground }: Palette): Tint {
  const isOnDark = luminance(ground) < 0.5;
  const atLeast = (ratio: number, from: Color): Color => {
    let shown = from;
    for (let share = 0.05; contrast(shown, ground) < ratio; share += 0.05) {
      shown = mix(from, isOnDark ? WHITE : BLACK, share);
    }
    return shown;
  };
  const body = isOnDark ? atLeast(MIN_BODY_CONTRAST_ON_DARK, color) : color;
  const line = atLeast(isOnDark ? MIN_LINE_CONTRAST_ON_DARK : MIN_CONTRAST, color);
  const rim = mix(body, BLACK, 0.45);
  const showsByItself = contrast(body, ground) >= MIN_CONTRAST;
  return {
    body,
    light: mix(body, WHITE, 0.35),
    dark: mix(body, BLACK, 0.25),
    edge: showsByItself ? rim : isOnDark ? line : atLeast(MIN_CONTRAST, rim),
    ink: luminance(body) > 0.16 ? mix(body, BLACK, 0.75) : mix(body, WHITE, 0.85),
    line,
  };
}

/** WCAG's ratio, from 1 to 21. */
export function contrast(a: Color, b: Color): number {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

function channelsOf(color: Color): [red: number, green: number, blue: number] {
  const value = parseInt(color.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

function mix(from: Color, to: typeof BLACK | typeof WHITE, share: number): Color {
  const channels = channelsOf(from).map((value) => lerp(value, to === WHITE ? 255 : 0, share));
  return `#${channels.map((value) => Math.round(value).toString(16).padStart(2, "0")).join("")}`;
}

function luminance(color: Color): number {
  const [red, green, blue] = channelsOf(color);
  const linear = (value: number): number =>
    value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4;
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}
