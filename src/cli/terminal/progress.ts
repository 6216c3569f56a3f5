import cliProgress, { type SingleBar } from "cli-progress";

/** A bar on stderr that counts games. Without a terminal it shows nothing. */
export function startProgress(games: number): SingleBar {
  const bar = new cliProgress.SingleBar(
    {
      format: "{bar} {value}/{total} games, {eta_formatted} left",
      barsize: 30,
      etaBuffer: 100,
      clearOnComplete: true,
      // Cuts a long line short. The default switches wrapping off, and Ctrl+C would leave it so.
      linewrap: true,
      formatTime: (seconds, options, rounding) =>
        seconds > 0 ? cliProgress.Format.TimeFormat(seconds, options, rounding) : "…",
    },
    cliProgress.Presets.shades_classic,
  );
  bar.start(games, 0);
  return bar;
}
