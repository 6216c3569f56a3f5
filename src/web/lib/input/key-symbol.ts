/** The capital or digit on a key. On a keyboard of another script, the one that lies there on ours. */
export function symbolOf({ key, code }: KeyboardEvent): string {
  return /^[a-z\d+=-]$/i.test(key) ? key.toUpperCase() : code.replace(/^(Key|Digit)/, "");
}
