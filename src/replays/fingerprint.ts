import { sha256 } from "./sha256.ts";

/** 32 hex digits that stand for some JSON data: the start of its SHA-256. */
export function fingerprint(data: unknown): string {
  return toHex(sha256(new TextEncoder().encode(JSON.stringify(data)))).slice(0, 32);
}

export function toHex(bytes: Iterable<number>): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
