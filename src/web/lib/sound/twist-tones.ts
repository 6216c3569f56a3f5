/** The sounds of twists. They follow from an item's shape, so anybody's twist has them. */
import type { GameEvent, ItemShape } from "../../../engine/types.ts";
import type { Scene } from "../board/scene.ts";
import { itemChanges } from "../board/twists/changes.ts";
import { styleOf } from "../board/twists/item-style.ts";
import type { Tone } from "./synth.ts";
import { arpeggio } from "./tones.ts";

type Sound = readonly Tone[];

const PLUCK: Sound = [{ pitch: 12, to: 17, seconds: 0.12, wave: "triangle", level: 0.7 }];
const CHIME: Sound = [
  { pitch: 23, seconds: 0.08, wave: "square", level: 0.2 },
  { pitch: 28, after: 0.07, seconds: 0.3, wave: "square", level: 0.2 },
];
const QUEASY: Sound = [0, 1, 2].map((index) => ({
  pitch: 5 - 3 * index,
  to: -1 - 3 * index,
  after: index * 0.11,
  seconds: 0.18,
  wave: "sawtooth",
  level: 0.22,
}));
const SHOVE: Sound = [{ pitch: -14, to: -10, seconds: 0.1, wave: "square", level: 0.25 }];
const SWISH: Sound = [{ pitch: 5, to: 21, seconds: 0.1, level: 0.5 }];
const TICK: Sound = [{ pitch: 26, seconds: 0.04, wave: "square", level: 0.15 }];
const THUD: Sound = [{ pitch: -17, to: -27, after: 0.08, seconds: 0.2, wave: "triangle" }];
const BLAST: Sound = [-9, -15, -20].map((pitch) => ({
  pitch,
  to: pitch - 22,
  seconds: 0.55,
  wave: "sawtooth",
  level: 0.3,
}));
const GAIN: Sound = [{ pitch: 19, to: 24, seconds: 0.1, level: 0.35 }];
const LOSS: Sound = [{ pitch: 7, to: 0, seconds: 0.16, level: 0.45 }];

const TOUCH_SOUNDS: Record<ItemShape, Sound> = {
  berry: PLUCK,
  mushroom: QUEASY,
  flower: PLUCK,
  egg: PLUCK,
  star: CHIME,
  gem: CHIME,
  coin: CHIME,
  heart: arpeggio([12, 16], 0.07),
  key: arpeggio([24, 28, 31], 0.045),
  chest: CHIME,
  crate: SHOVE,
  target: TICK,
  flag: arpeggio([7, 12], 0.08),
  ring: TICK,
  stone: SHOVE,
  mine: TICK,
  flame: SWISH,
  skull: QUEASY,
  "arrow-up": SWISH,
  "arrow-down": SWISH,
  "arrow-left": SWISH,
  "arrow-right": SWISH,
};

/**
 * What a step's twists sound like, each sound once.
 * @param heard The events of the snakes that are listened to.
 */
export function twistSounds(scene: Scene, heard: readonly GameEvent[]): Sound[] {
  const { position, previous, itemStyles } = scene;
  if (!itemStyles || !previous || previous.level?.index !== position.level?.index) return [];
  const sounds = new Set<Sound>();
  for (const { type, kind } of heard) {
    if (type === "touched") sounds.add(TOUCH_SOUNDS[styleOf(scene, kind)?.shape ?? "berry"]);
  }
  // Points that come with a meal or a touch have that sound already.
  if (sounds.size === 0 && !heard.some(({ type }) => type === "ate")) {
    for (const { type, points = 0 } of heard) {
      if (type === "scored") sounds.add(points > 0 ? GAIN : LOSS);
    }
  }

  if (position.walls.length > previous.walls.length) sounds.add(THUD);
  for (const { thing, fate } of itemChanges(scene)) {
    if (styleOf(scene, thing.kind)?.shape !== "mine") continue;
    const hasSameLabel = previous.items.some(
      ({ x, y, label }) => x === thing.x && y === thing.y && label === thing.label,
    );
    if (fate === "goes") sounds.add(BLAST);
    else if (fate === "stays" && !hasSameLabel) sounds.add(TICK);
  }
  return [...sounds];
}
