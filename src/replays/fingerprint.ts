import { digest } from "ohash/crypto";
import { listOf } from "../util/lists.ts";

/** 32 hex digits that stand for some JSON data: the start of its SHA-256. */
export function fingerprint(data: unknown): string {
  const bytes = atob(digest(JSON.stringify(data)).replaceAll("-", "+").replaceAll("_", "/"));
  return toHex(listOf(16, (index) => bytes.charCodeAt(index)));
}

export function toHex(bytes: Iterable<number>): string {
  let hex = "";
  for (const byte of bytes) hex += byte.toString(16).padStart(2, "0");
  return hex;
}
