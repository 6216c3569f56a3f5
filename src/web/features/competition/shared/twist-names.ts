import { builtInTwistInfo } from "../../../../game/twists/resolve-twists.ts";
import type { PublicSettings } from "../../../../protocol/competition/public.ts";

export function twistNamesOf({ twists = [] }: PublicSettings): string[] {
  return twists.map((twist) => (typeof twist === "string" ? builtInTwistInfo(twist) : twist).name);
}
