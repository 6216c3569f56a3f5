import { PlaybackController } from "../../lib/playback/playback-controller.ts";
import type { Timeline } from "../../lib/playback/timeline.ts";

/** It keeps the speed of the one before. If the same game stood still at a turn, it opens there. */
export function playbackAfter(
  before: PlaybackController | undefined,
  timeline: Timeline,
  isSameGame: boolean,
): PlaybackController {
  const playback = new PlaybackController(timeline);
  if (!before) return playback;
  const { isPlaying, turn, speed, timeline: old } = before;
  playback.speed.value = speed.peek();
  if (isSameGame && !isPlaying.peek() && turn.peek() < old.turns) playback.seek(turn.peek());
  return playback;
}
