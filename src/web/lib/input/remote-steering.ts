import { signal } from "@preact/signals";
import type { Direction } from "../../../engine/types.ts";

/** While a room's game is on the screen: what a gamepad steers in place of the menus. */
export const remoteSteering = signal<((direction: Direction) => void) | null>(null);
