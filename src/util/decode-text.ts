// In a browser this entry uses the built-in decoder, and adds next to nothing to the download.
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";

/** Decodes UTF-8, or UTF-16 with a byte order mark. Invalid bytes become U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
