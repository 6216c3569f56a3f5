const SAMPLE_BYTES = 4096;

/** Decodes UTF-8 or UTF-16, with or without a byte order mark, and else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = utf16Of(bytes);
  if (encoding) return new TextDecoder(encoding).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** Our formats all have ASCII characters early on, and in UTF-16 half of each is a zero byte. */
export function utf16Of(bytes: Uint8Array): "utf-16le" | "utf-16be" | null {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  const start = bytes.subarray(0, SAMPLE_BYTES);
  const lead = start.reduce((sum, byte, at) => (byte === 0 ? sum + (at % 2 ? 1 : -1) : sum), 0);
  // A stray zero in UTF-8 is not enough.
  if (Math.abs(lead) * 8 <= start.length) return null;
  return lead > 0 ? "utf-16le" : "utf-16be";
}
