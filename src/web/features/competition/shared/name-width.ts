const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}MW]/gu;

/** Roughly, in ordinary letters. */
export function widthOf(name: string): number {
  return name.replace(WIDE, "..").length;
}
