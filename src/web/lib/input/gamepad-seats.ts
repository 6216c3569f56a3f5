import { signal } from "@preact/signals";

/** The indexes of the gamepads that are plugged in. */
export const gamepads = signal<readonly number[]>([]);

/** The person that a gamepad has been given to, by its index. */
export const gamepadOwners = signal<Readonly<Record<number, number>>>({});

/** Each gamepad's place in line, by its index. It keeps that when another is unplugged. */
export const gamepadPlaces = new Map<number, number>();

/** Unless somebody has said otherwise, the first gamepad is the first person's, and so on. */
export function ownerOf(gamepad: number, people: number): number {
  const chosen = gamepadOwners.value[gamepad] ?? people;
  return chosen < people ? chosen : (gamepadPlaces.get(gamepad) ?? 0) % Math.max(1, people);
}
