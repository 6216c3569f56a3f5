import { linesOf } from "../util/text.ts";
import { BotLoadError } from "./bot-errors.ts";
import type { GuestKind, SourceFile } from "./guest.ts";
import { LIMITS } from "./limits.ts";

/**
 * The same text however it was saved, so that it costs the same work too.
 * @throws A `BotLoadError` if it is too long.
 */
export function plainText({ file, source }: SourceFile, kind: GuestKind): string {
  // Beyond this length it is too long with any line endings, and is not worth splitting.
  const text = source.length > 2 * LIMITS.sourceBytes + 1 ? source : linesOf(source).join("\n");
  if (
    text.length > LIMITS.sourceBytes ||
    new TextEncoder().encode(text).length > LIMITS.sourceBytes
  ) {
    const reason = `This file is too long: a ${kind} may have ${LIMITS.sourceBytes / 1024} kB of source.`;
    throw new BotLoadError(file, null, reason);
  }
  return text.replace(/^#!.*/, "");
}
