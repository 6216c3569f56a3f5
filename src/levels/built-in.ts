import gardenGates from "./campaign/01-garden-gates.txt?raw";
import overTheWall from "./campaign/02-over-the-wall.txt?raw";
import rollOfTheDie from "./campaign/03-roll-of-the-die.txt?raw";
import molehills from "./campaign/04-molehills.txt?raw";
import fourFields from "./campaign/05-four-fields.txt?raw";
import orchard from "./campaign/06-orchard.txt?raw";
import hourglass from "./campaign/07-hourglass.txt?raw";
import snailShell from "./campaign/08-snail-shell.txt?raw";
import carousel from "./campaign/09-carousel.txt?raw";
import butterfly from "./campaign/10-butterfly.txt?raw";
import switchback from "./campaign/11-switchback.txt?raw";
import theKeep from "./campaign/12-the-keep.txt?raw";
import { PlayableLevel } from "./level.ts";

const TEXTS = [
  gardenGates,
  overTheWall,
  rollOfTheDie,
  molehills,
  fourFields,
  orchard,
  hourglass,
  snailShell,
  carousel,
  butterfly,
  switchback,
  theKeep,
];

let levels: readonly PlayableLevel[] | undefined;

/** The levels of our own campaign, in order. They are read when first needed. */
export function builtInLevels(): readonly PlayableLevel[] {
  return (levels ??= TEXTS.map((text) => new PlayableLevel(text)));
}
