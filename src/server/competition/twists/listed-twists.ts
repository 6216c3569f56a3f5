import type { StoredTwist } from "../../../game/twists/twist-program.ts";
import type { PublicSettings } from "../../../protocol/competition/public.ts";
import type { CompetitionSettings } from "../../../protocol/competition/settings.ts";
import type { ListedTwist } from "../../../protocol/competition/twists.ts";
import { sha256 } from "../../secrets.ts";

const HASH_LENGTH = 16;

export function hashOf(twist: StoredTwist): string {
  return sha256(JSON.stringify(twist)).slice(0, HASH_LENGTH);
}

export function publicSettings({ twists, ...settings }: CompetitionSettings): PublicSettings {
  const listed = (twist: StoredTwist): ListedTwist =>
    typeof twist === "string" ? twist : { name: twist.name, hash: hashOf(twist) };
  return twists ? { ...settings, twists: twists.map(listed) } : settings;
}
