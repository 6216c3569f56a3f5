import { digest } from "ohash/crypto";

/** 32 hex digits that stand for some JSON data: the start of its SHA-256. */
export function fingerprint(data: unknown): string {
  const bytes = atob(digest(JSON.stringify(data)).replaceAll("-", "+").replaceAll("_", "/"));
  return toHex(Array.from(bytes, (byte) => byte.charCodeAt(0))).slice(0, 32);
}

export function toHex(bytes: Iterable<number>): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
