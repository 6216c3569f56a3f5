import { counted } from "../../../../util/text.ts";

const ROUNDED_SECONDS = 5;

/** Such as "about 40 seconds". Before any game has been timed, it gives the games. */
export function settlingTime(games: number, msPerGame: number | null): string {
  if (msPerGame === null) return `about ${counted(games, "game")}`;
  const seconds = Math.ceil((games * msPerGame) / 1000 / ROUNDED_SECONDS) * ROUNDED_SECONDS;
  return `about ${seconds < 90 ? `${seconds} seconds` : counted(Math.round(seconds / 60), "minute")}`;
}
