import { toHex } from "../../../replays/fingerprint.ts";

/** 32 random hex digits, for an id or a seed. `crypto.randomUUID` is missing over plain http. */
export function randomId(): string {
  return toHex(crypto.getRandomValues(new Uint8Array(16)));
}
