/** The sound effects and the tune, as lists of tones. */
import type { EventType } from "../../../engine/types.ts";
import { itemAt } from "../../../util/lists.ts";
import type { Tone } from "./synth.ts";

export function arpeggio(pitches: readonly number[], gap: number): Tone[] {
  return pitches.map((pitch, index) => ({
    pitch,
    after: index * gap,
    seconds: 0.35,
    wave: "triangle",
  }));
}

const HURT_SOUND: Tone[] = [{ pitch: 2, to: -10, seconds: 0.16, wave: "square", level: 0.3 }];

export const EVENT_SOUNDS: Record<EventType, readonly Tone[]> = {
  ate: [
    { pitch: 7, to: 19, seconds: 0.12 },
    { pitch: 24, after: 0.05, seconds: 0.16, level: 0.4 },
  ],
  boosted: [{ pitch: -5, to: 26, seconds: 0.4, wave: "sawtooth", level: 0.3 }],
  warped: [
    { pitch: 19, to: 0, seconds: 0.14, level: 0.6 },
    { pitch: 0, to: 24, after: 0.08, seconds: 0.22, level: 0.6 },
  ],
  bit: [0, 0.07].map((after) => ({
    pitch: 12,
    to: 0,
    after,
    seconds: 0.07,
    wave: "square",
    level: 0.3,
  })),
  bitten: HURT_SOUND,
  "bit-self": HURT_SOUND,
  bumped: [{ pitch: -12, to: -24, seconds: 0.14, wave: "triangle" }],
  confused: arpeggio([6, 5], 0.08),
  died: [
    { pitch: -8, to: -32, seconds: 0.3, wave: "triangle" },
    { pitch: 7, to: -14, seconds: 0.7, wave: "sawtooth", level: 0.2 },
  ],
  "re-entered": arpeggio([-12, -11], 0.12),
  "goal-reached": arpeggio([12, 16, 19], 0.09),
  // These depend on the item and on the points: see `twist-tones.ts`.
  touched: [],
  scored: [],
  reversed: [
    { pitch: 14, to: 2, seconds: 0.1, wave: "triangle", level: 0.6 },
    { pitch: 2, to: 14, after: 0.1, seconds: 0.16, wave: "triangle", level: 0.6 },
  ],
  "level-left": arpeggio([0, 7, 12, 16, 19], 0.06),
};

export const COUNTDOWN_BEEP: Tone[] = [{ pitch: 7, seconds: 0.15, level: 0.6 }];
export const FANFARE = arpeggio([12, 16, 19, 24, 19, 24], 0.1);

/** Each bar has a bass note, and eight beats of melody in which null is a rest. */
const BARS: [bass: number, melody: (number | null)[]][] = [
  [-12, [4, null, 7, 9, null, 7, 4, null]],
  [-15, [0, null, 4, 7, null, 4, null, 2]],
  [-19, [0, null, 9, null, 12, 9, 7, null]],
  [-17, [2, null, 7, null, 4, 2, null, null]],
  [-12, [12, null, 9, 7, null, 9, 12, null]],
  [-15, [16, null, 14, 12, null, 9, null, 7]],
  [-19, [9, null, 12, null, 9, 7, 4, null]],
  [-17, [7, 4, 2, null, -1, null, null, null]],
];
const BEATS_IN_BAR = 8;

export function tonesOfBeat(beat: number): Tone[] {
  const [bass, melody] = itemAt(BARS, Math.floor(beat / BEATS_IN_BAR) % BARS.length);
  const pitch = melody[beat % BEATS_IN_BAR] ?? null;
  const tones: Tone[] = pitch === null ? [] : [{ pitch, seconds: 0.6, level: 0.7 }];
  if (beat % 4 === 0) {
    tones.push({
      pitch: beat % BEATS_IN_BAR === 0 ? bass : bass + 7,
      seconds: 0.9,
      wave: "triangle",
    });
  }
  return tones;
}
