/** A face, seen from above, in hundredths of a cell. The snout points along +x. */
import type { Cell } from "../../../engine/types.ts";
import { pulse } from "./easing.ts";
import type { Art, Graphics } from "./graphics.ts";
import { circle } from "./palette.ts";
import type { TimedFrame } from "./scene.ts";
import type { SnakeSprite } from "./snake-sprite.ts";

export interface HeadPlacement extends Cell {
  readonly size: number;
}

const PUPIL = "#17202b";
const EYE_SPREAD = 22;
const BLINK_EVERY_MS = 3700;
const BLINK_MS = 170;
const FLICK_EVERY_MS = 2900;
const FLICK_MS = 380;

const NOSTRILS: Art = [["#00000059", circle(34, 9, 2.8) + circle(34, -9, 2.8)]];
const TONGUE: Art = [["#ee4266", "M0 0H20L28-7M20 0l8 7", 5.5]];
const MOUTH: Art = [
  ["#5a1024", "M2-37C27-36 41-18 41 0S27 36 2 37Q12 0 2-37z"],
  ["#f2708a", "M8-13C36-17 36 17 8 13z"],
  ["#ffffff", "M5-26 21-19 7-13zM5 26 21 19 7 13z"],
];
const EYE: Art = [["#ffffff", circle(0, 0, 18)]];
const IRIS: Art = [
  [PUPIL, circle(0, 0, 10.5)],
  ["#ffffff", circle(3, 3.5, 3.2)],
];
const SHUT_EYE: Art = [[PUPIL, "M-3-12Q8 0-3 12", 5]];
const DEAD_EYE: Art = [[PUPIL, "M-7-7 7 7M7-7-7 7", 5.5]];
const CONFUSED_EYE: Art = [[PUPIL, "M0 0a3 3 0 0 1 5 3A7 7 0 0 1-8 0 10 10 0 0 1 9-7", 3.5]];

/** These are drawn for the eye at +y, and mirrored for the other. */
const ENEMY_EYE: Art = [
  ["enemyEdge", "M-6 19-44 36-27 4z"],
  ["#ffd23c", circle(0, 0, 18)],
];
const ENEMY_IRIS: Art = [[PUPIL, "M-9 2Q4-8 17 2 4 12-9 2z"]];
const ENEMY_BROW: Art = [
  ["enemy", "M11-19H-19V16H-15z"],
  ["enemyEdge", "M9-16-14 14", 6],
];
const FANGS: Art = [["#ffffff", "M37 21 58 13 42 9zM37-21 58-13 42-9z"]];

export function drawFace(
  graphics: Graphics,
  head: HeadPlacement,
  sprite: SnakeSprite,
  timed: TimedFrame,
  isPlain: boolean,
): void {
  const { context } = graphics;
  const { snake, angle, mouth, gaze, index } = sprite;
  const isEnemy = snake.role === "enemy";
  // Each snake keeps its own time, or they would all blink together.
  const ownMs = timed.clockMs && timed.clockMs + index * 977;
  const place = (x: number, y: number, scaleX = 1, scaleY = 1): void => {
    graphics.facing(head, angle, head.size);
    context.transform(scaleX, 0, 0, scaleY, x, y);
  };

  const flick = snake.alive && ownMs ? pulse((ownMs % FLICK_EVERY_MS) / FLICK_MS) : 0;
  if (mouth > 0.1) {
    place(30 - 12 * mouth, 0, mouth, 0.6 + 0.4 * mouth);
    graphics.draw(MOUTH);
  } else if (!isPlain) {
    place(0, 0);
    graphics.draw(isEnemy ? FANGS : NOSTRILS);
    place(48, 0, flick);
    if (flick > 0) graphics.draw(TONGUE);
  }

  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const [lookX, lookY] = [gaze.x * cos + gaze.y * sin, gaze.y * cos - gaze.x * sin];
  const blinks = ownMs > 0 && (ownMs + 1500) % BLINK_EVERY_MS < BLINK_MS;
  const eyeX = 4 - 11 * mouth;
  for (const side of [-1, 1]) {
    const eyeY = side * EYE_SPREAD;
    place(eyeX, eyeY, 1, side);
    if (isEnemy) {
      graphics.draw(ENEMY_EYE);
      place(eyeX + lookX * 2, eyeY + lookY * 3, 1, side);
      graphics.draw(ENEMY_IRIS);
      place(eyeX, eyeY, 1, side);
      graphics.draw(ENEMY_BROW);
    } else if (!snake.alive || snake.confused) {
      graphics.draw([...EYE, ...(snake.alive ? CONFUSED_EYE : DEAD_EYE)]);
    } else if (blinks) {
      graphics.draw(SHUT_EYE);
    } else {
      graphics.draw(EYE);
      place(eyeX + lookX * 6.5, eyeY + lookY * 6.5);
      graphics.draw(isPlain ? IRIS.slice(0, 1) : IRIS);
    }
  }
}
