/**
 * Each of the compiler's 2,000 messages has a key for its translations, which the editor lacks.
 * Without them, the copy that is kept for offline use is 16 kB smaller, gzipped.
 * @returns {import("vite").Plugin}
 */
export function shrinkTypescript() {
  return {
    name: "shrink-typescript",
    apply: "build",
    transform: (code, id) =>
      id.endsWith("typescript/lib/typescript.js")
        ? code.replace(/(\bdiag\((\d+), [^,]+, )"\w+_\2"/g, '$1""')
        : null,
  };
}
