import { resolveSetup } from "../../../game/setup.ts";
import { traitsOfSetup } from "../board/still-scene.ts";

export function hasFoodIn(mode: string): boolean {
  return traitsOfSetup(resolveSetup({ mode, seed: 0 })).hasEating;
}
