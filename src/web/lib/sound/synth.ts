/** Every sound is synthesised from a few tones. There are no sound files. */
import type { ReadonlySignal } from "@preact/signals";
import { isMuted } from "./mute.ts";

export interface Tone {
  /** In semitones above middle C. */
  pitch: number;
  /** The pitch that it slides to. */
  to?: number;
  seconds: number;
  /** Seconds from now. */
  after?: number;
  wave?: OscillatorType;
  /** From 0 to 1. */
  level?: number;
}

const MIDDLE_C_HERTZ = 261.63;
const ATTACK_SECONDS = 0.006;
const SILENCE = 0.0001;
/** Several tones at once must not clip. */
const HEADROOM = 0.28;

let context: AudioContext | undefined;

export function sound(tones: readonly Tone[], volume: ReadonlySignal<number>): void {
  if (isMuted.peek() || volume.peek() === 0) return;
  // Tones for a suspended context would queue, and then all sound at once.
  if (context && context.state !== "running") return;
  if (!context && !hasHadGesture()) return;
  context ??= openContext();
  // Loudness is heard on a curve, so the slider's middle is a quarter of the amplitude.
  const loudness = HEADROOM * (volume.peek() / 100) ** 2;
  for (const tone of tones) play(context, tone, loudness);
}

/** A game can start without a user gesture, from a gamepad's stick. An older browser can't say. */
function hasHadGesture(): boolean {
  return !("userActivation" in navigator) || navigator.userActivation.hasBeenActive;
}

function openContext(): AudioContext {
  const audio = new AudioContext();
  // Safari lets a context start, or go on after a phone call, only during a gesture.
  for (const gesture of ["keydown", "click", "touchend"]) {
    addEventListener(gesture, () => void audio.resume());
  }
  return audio;
}

function play(audio: AudioContext, tone: Tone, loudness: number): void {
  const { pitch, to = pitch, seconds, after = 0, wave = "sine", level = 1 } = tone;
  const hertz = (semitones: number): number => MIDDLE_C_HERTZ * 2 ** (semitones / 12);
  const start = audio.currentTime + after;
  const end = start + seconds;

  const oscillator = new OscillatorNode(audio, { type: wave });
  oscillator.frequency
    .setValueAtTime(hertz(pitch), start)
    .exponentialRampToValueAtTime(hertz(to), end);
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(level * loudness, start + ATTACK_SECONDS)
    .exponentialRampToValueAtTime(SILENCE, end);
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(end);
}
