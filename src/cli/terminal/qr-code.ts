import { renderUnicodeCompact } from "uqr";

const WHITE_ON_BLACK = "\u001B[97;40m";
const PLAIN = "\u001B[0m";

/** An address as a QR code for a terminal. Its blocks are the light parts, whatever the theme. */
export function qrCodeOf(url: string, isTerminal: boolean): string {
  const lines = renderUnicodeCompact(url, { border: 2 }).split("\n");
  return lines.map((line) => `${isTerminal ? WHITE_ON_BLACK + line + PLAIN : line}\n`).join("");
}
