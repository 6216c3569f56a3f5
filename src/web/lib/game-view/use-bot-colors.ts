import type { Color } from "../board/palette.ts";
import type { Frame } from "../board/scene.ts";
import type { PlayerSpec } from "../bots/player-spec.ts";
import { useAsync } from "../browser/use-async.ts";

/** The colours that the players' own bots ask for, once they have been loaded. */
export function useBotColors(players: readonly PlayerSpec[]): Frame["colors"] {
  // A bot that does not load says so in its faults.
  const ask = (): Promise<Frame["colors"]> =>
    Promise.all(players.map((player) => colorOf(player).catch(() => undefined)));
  return useAsync(ask, [players]).value;
}

async function colorOf({ bot }: PlayerSpec): Promise<Color | undefined> {
  if (bot?.kind !== "sandboxed") return undefined;
  const { inspectBot } = await import("../bots/worker-bot-factory.ts");
  return (await inspectBot(bot)).color as Color | undefined;
}
