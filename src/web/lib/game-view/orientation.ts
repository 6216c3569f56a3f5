import type { Position } from "../../../engine/types.ts";
import { isPortraitPhone } from "../ui/appearance.ts";

/** A board that is nearly square gains too little from being turned. */
const WIDE = 1.2;

/** Whether a board is drawn a quarter turn round, to fill an upright phone. */
export function isRotated({ width, height }: Position): boolean {
  return isPortraitPhone.value && width > WIDE * height;
}
