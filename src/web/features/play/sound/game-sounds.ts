import { effect } from "@preact/signals";
import { sound } from "../../../lib/sound/synth.ts";
import { COUNTDOWN_BEEP, EVENT_SOUNDS, FANFARE, tonesOfBeat } from "../../../lib/sound/tones.ts";
import { twistSounds } from "../../../lib/sound/twist-tones.ts";
import { effectsVolume, musicVolume } from "../../../lib/sound/volume.ts";
import { currentGame } from "../game/current-game.ts";
import type { Session } from "../game/session.ts";

/** Shorter steps than this share a beat, or the tune would be a blur. */
const MIN_BEAT_MS = 60;
/** A beat takes two steps, so that an ordinary game has an easy tempo. */
const STEPS_IN_BEAT = 2;

/** Plays each game's effects, and music that follows its steps. */
export function playGameSounds(): void {
  effect(() => {
    const session = currentGame.value?.session;
    if (!session) return;
    const stops = [
      followSteps(session),
      effect(() => {
        if (session.phase.value === "countdown" && session.beat.value > 0) {
          sound(COUNTDOWN_BEEP, effectsVolume);
        }
      }),
      effect(() => {
        if (session.isRecord.value) sound(FANFARE, effectsVolume);
      }),
    ];
    return () => stops.forEach((stop) => stop());
  });
}

function followSteps(session: Session): () => void {
  const { peopleSeats } = session;
  let beat = 0;
  let turnOfBeat = 0;
  return effect(() => {
    const scene = session.scene.value;
    const { position, events, previous } = scene;
    if (!previous || session.phase.peek() === "skipping") return;

    // With people playing, what happens to the others would only mislead them.
    const heard = events.filter(
      ({ snake }) => peopleSeats.length === 0 || peopleSeats.includes(snake),
    );
    for (const type of new Set(heard.map((event) => event.type))) {
      sound(EVENT_SOUNDS[type], effectsVolume);
    }
    for (const tones of twistSounds(scene, heard)) sound(tones, effectsVolume);
    const stepsInBeat = Math.max(STEPS_IN_BEAT, Math.ceil(MIN_BEAT_MS / position.tickMs));
    if (position.over) {
      if (position.winners.some((seat) => peopleSeats.includes(seat)))
        sound(FANFARE, effectsVolume);
    } else if (position.turn - turnOfBeat >= stepsInBeat) {
      // A frame may hold several steps, so not every turn is seen here.
      turnOfBeat = position.turn;
      sound(tonesOfBeat(beat++), musicVolume);
    }
  });
}
