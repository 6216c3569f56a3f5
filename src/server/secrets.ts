import { hash, randomBytes, randomInt } from "node:crypto";
import { listOf } from "../util/lists.ts";

/** None can be taken for another from the back of a room, and with no vowel they spell nothing. */
const CODE_CHARACTERS = "CDFHJKMNPRTWX3479";

export function newCode(length = 6): string {
  return listOf(length, () => CODE_CHARACTERS[randomInt(CODE_CHARACTERS.length)]).join("");
}

export function newToken(): string {
  return randomBytes(32).toString("base64url");
}

/** A token has 256 random bits, so it needs no salt and no slow hash. */
export function sha256(token: string): string {
  return hash("sha256", token);
}

/** Too long for a bot to search for. */
export function secretSeed(): string {
  return randomBytes(16).toString("hex");
}
