import { useEffect, useState } from "preact/hooks";
import type { Color } from "../board/palette.ts";
import type { Frame } from "../board/scene.ts";
import type { Participant } from "../play/seats.ts";

/** The colours that the players' own bots ask for, once they have been loaded. */
export function useBotColors(participants: readonly Participant[]): Frame["colors"] {
  const [colors, setColors] = useState<Frame["colors"]>();
  useEffect(() => {
    const asked = participants.map(async ({ bot: file, source }) => {
      if (file === undefined || source === undefined) return undefined;
      const { inspectBot } = await import("../bots/inspect-bot.ts");
      return (await inspectBot({ kind: "sandboxed", file, source })).color as Color | undefined;
    });
    // A bot that does not load says so in its faults.
    void Promise.all(asked.map((color) => color.catch(() => undefined))).then(setColors);
  }, [participants]);
  return colors;
}
