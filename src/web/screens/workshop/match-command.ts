// Only until test/cli/workshop-command.test.ts imports the new path.
import * as moved from "../../features/workshop/match-command.ts";

export function matchCommandOf({
  participants,
  ...game
}: Omit<Parameters<typeof moved.matchCommandOf>[0], "players"> & {
  participants: { name: string; bot?: string; source?: string }[];
}): moved.MatchCommand | null {
  const players = participants.map(({ name, bot, source }) => ({
    name,
    bot:
      bot === undefined
        ? undefined
        : source === undefined
          ? { kind: "built-in" as const, name: bot }
          : { kind: "sandboxed" as const, file: bot, source },
  }));
  return moved.matchCommandOf({ ...game, players });
}
