/** Works any screen with four directions and two buttons, by moving the keyboard's focus. */
import { cellToward } from "../../../engine/directions.ts";
import type { Direction } from "../../../engine/types.ts";
import { go } from "../browser/route.ts";

const CONTROLS = ":is(a[href], button, input, select, summary):not(:disabled)";
/** A control that is off to the side counts as so many times further away. */
const SIDEWAYS_PENALTY = 4;

export function openPanel(): Element | null {
  return document.querySelector("dialog[open], [role=dialog]");
}

export function moveFocus(direction: Direction): void {
  const scope = openPanel() ?? document;
  const controls = [...scope.querySelectorAll<HTMLElement>(CONTROLS)].filter(isShown);
  const focused = controls.find((control) => control === document.activeElement);
  const { x } = cellToward({ x: 0, y: 0 }, direction);
  if (focused instanceof HTMLInputElement && x !== 0 && stepNumber(focused, x)) return;

  const next = focused ? nearest(focused, controls, direction) : controls[0];
  // The browser draws a focus ring only after a key, and knows nothing of gamepads.
  document.documentElement.dataset.gamepad = "";
  next?.focus();
}

/** Safari has `checkVisibility` only from 17.4. What a closed `details` holds may still have a box. */
function isShown(control: Element): boolean {
  return (
    control.getClientRects().length > 0 && !control.closest("details:not([open]) > :not(summary)")
  );
}

function nearest(
  from: Element,
  controls: HTMLElement[],
  direction: Direction,
): HTMLElement | undefined {
  const here = from.getBoundingClientRect();
  const gapTo = (control: Element): number => {
    const there = control.getBoundingClientRect();
    const gaps = {
      up: here.top - there.bottom,
      down: there.top - here.bottom,
      left: here.left - there.right,
      right: there.left - here.right,
    };
    const isVertical = direction === "up" || direction === "down";
    const aside = Math.max(0, ...(isVertical ? [gaps.left, gaps.right] : [gaps.up, gaps.down]));
    return gaps[direction] < -1 ? Infinity : gaps[direction] + SIDEWAYS_PENALTY * aside;
  };
  return controls
    .filter((control) => gapTo(control) < Infinity)
    .sort((a, b) => gapTo(a) - gapTo(b))[0];
}

/** Left and right change a number or a slider, and don't leave it. */
function stepNumber(input: HTMLInputElement, steps: number): boolean {
  if (input.type !== "range" && input.type !== "number") return false;
  input.stepUp(steps);
  // An arrow key sends both, and some fields take effect only on the second.
  for (const type of ["input", "change"]) input.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

export function activateFocused(): void {
  const focused = document.activeElement;
  if (focused instanceof HTMLSelectElement) {
    // A script can't work the browser's own list, so each press takes the next choice.
    const choices = [...focused.options].filter(({ disabled }) => !disabled);
    const next = choices.find(({ index }) => index > focused.selectedIndex) ?? choices[0];
    focused.selectedIndex = next?.index ?? 0;
    focused.dispatchEvent(new Event("change", { bubbles: true }));
  } else if (focused instanceof HTMLElement && focused.matches(CONTROLS)) {
    focused.click();
  } else {
    moveFocus("down");
  }
}

export function leaveMenu(): void {
  const dialog = document.querySelector<HTMLDialogElement>("dialog[open]");
  const wayOut = document.querySelector<HTMLElement>(".game-leave button");
  if (dialog) dialog.close();
  else if (wayOut) wayOut.click();
  else go("#/");
}
