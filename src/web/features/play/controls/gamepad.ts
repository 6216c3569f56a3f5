import type { Direction } from "../../../../engine/types.ts";
import { notify } from "../../../lib/browser/notices.ts";
import { gamepadPlaces, gamepads, ownerOf } from "../../../lib/input/gamepad-seats.ts";
import {
  activateFocused,
  leaveMenu,
  moveFocus,
  openPanel,
} from "../../../lib/input/menu-navigation.ts";
import { remoteSteering } from "../../../lib/input/remote-steering.ts";
import { directionOfOffset } from "../../../lib/input/swipe.ts";
import { currentGame } from "../game/current-game.ts";
import { pressDirection, steerOnScreen } from "./steering.ts";

/** The buttons of the standard mapping. */
const CONFIRM = 0;
const BACK = 1;
const START = 9;
const D_PAD: Record<number, Direction> = { 12: "up", 13: "down", 14: "left", 15: "right" };

/** Hysteresis: a stick counts once it is so far out, and is released only well inside that. */
const STICK_PUSHED = 0.55;
const STICK_RELEASED = 0.35;
/** How far past the diagonal a pushed stick must go before it points another way. */
const STICK_HYSTERESIS = 0.15;

interface PadState {
  pressed: boolean[];
  stick: Direction | null;
}

const states = new Map<number, PadState>();
let isPolling = false;

/** Reads the gamepads in every frame, for as long as there are any. They send no events. */
export function pollGamepads(): void {
  if (isPolling) return;
  isPolling = true;
  const poll = (): void => {
    const pads = navigator.getGamepads().flatMap((pad) => (pad?.connected ? [pad] : []));
    noteChanges(pads.map(({ index }) => index));
    pads.forEach(read);
    isPolling = pads.length > 0;
    if (isPolling) requestAnimationFrame(poll);
  };
  poll();
}

function noteChanges(connected: number[]): void {
  const gone = gamepads.peek().filter((index) => !connected.includes(index));
  for (const index of gone) {
    states.delete(index);
    gamepadPlaces.delete(index);
  }
  for (const index of connected) {
    if (!gamepadPlaces.has(index)) gamepadPlaces.set(index, firstFreePlace());
  }
  if (connected.join() !== gamepads.peek().join()) gamepads.value = connected;

  const session = currentGame.peek()?.session;
  if (gone.length === 0 || !session?.hasLivingPeople || session.match.over) return;
  session.pause();
  notify("A gamepad was unplugged. The keyboard steers that snake too.");
}

function firstFreePlace(): number {
  const taken = new Set(gamepadPlaces.values());
  let place = 0;
  while (taken.has(place)) place++;
  return place;
}

function read(pad: Gamepad): void {
  const before = states.get(pad.index);
  const pressed = pad.buttons.map((button) => button.pressed);
  const stick = stickOf(pad, before?.stick ?? null);
  states.set(pad.index, { pressed, stick });
  // The press that made the browser reveal the gamepad is not meant for us.
  if (!before) return;
  // Nor are the last presses of a game meant for the buttons round the board.
  if (currentGame.peek()?.session.phase.peek() === "over" && !openPanel()) return;

  if (stick && stick !== before.stick) point(pad, stick, false);
  pressed.forEach((isDown, button) => {
    if (!isDown || before.pressed[button]) return;
    const direction = D_PAD[button];
    if (direction) point(pad, direction, true);
    else press(button);
  });
}

function stickOf(
  { axes: [across = 0, down = 0] }: Gamepad,
  held: Direction | null,
): Direction | null {
  if (Math.hypot(across, down) < (held ? STICK_RELEASED : STICK_PUSHED)) return null;
  const isNearDiagonal = Math.abs(Math.abs(across) - Math.abs(down)) < STICK_HYSTERESIS;
  return held && isNearDiagonal ? held : directionOfOffset(across, down);
}

function point(pad: Gamepad, direction: Direction, isButton: boolean): void {
  const session = currentGame.peek()?.session;
  if (!session?.takesSteering) {
    (remoteSteering.peek() ?? moveFocus)(direction);
    return;
  }
  const person = ownerOf(pad.index, session.peopleSeats.length);
  (isButton ? pressDirection : steerOnScreen)(session, person, direction);
}

function press(button: number): void {
  if (remoteSteering.peek()) return;
  const session = currentGame.peek()?.session;
  if (session?.takesSteering) {
    const isWaiting = session.phase.peek() === "waiting";
    if (button === BACK && isWaiting) leaveMenu();
    else if (button === START) session.pause();
    else if (session.hasLivingPeople) session.press();
    else session.skipToResult();
  } else if (session?.phase.peek() === "paused" && (button === START || button === BACK)) {
    session.resume();
  } else if (button === CONFIRM || button === START) {
    activateFocused();
  } else if (button === BACK) {
    leaveMenu();
  }
}
