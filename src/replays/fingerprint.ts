import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

/** 32 hex digits that stand for some JSON data. The data can't be worked out from them. */
export function fingerprint(data: unknown): string {
  return bytesToHex(sha256(new TextEncoder().encode(JSON.stringify(data)))).slice(0, 32);
}
