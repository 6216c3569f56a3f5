import { useEffect, useState } from "preact/hooks";
import type { Color } from "../board/palette.ts";
import type { Frame } from "../board/scene.ts";
import type { PlayerSpec } from "../bots/player-spec.ts";

/** The colours that the players' own bots ask for, once they have been loaded. */
export function useBotColors(players: readonly PlayerSpec[]): Frame["colors"] {
  const [colors, setColors] = useState<Frame["colors"]>();
  useEffect(() => {
    const asked = players.map(async ({ bot }) => {
      if (bot?.kind !== "sandboxed") return undefined;
      const { inspectBot } = await import("../bots/worker-bot-factory.ts");
      return (await inspectBot(bot)).color as Color | undefined;
    });
    // A bot that does not load says so in its faults.
    void Promise.all(asked.map((color) => color.catch(() => undefined))).then(setColors);
  }, [players]);
  return colors;
}
