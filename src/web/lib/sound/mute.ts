import { booleanSchema } from "../../../util/schema.ts";
import { preference } from "../db/preference.ts";

export const isMuted = preference("muted", booleanSchema, false);

export function toggleMute(): void {
  isMuted.value = !isMuted.value;
}
