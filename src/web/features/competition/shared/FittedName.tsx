import type { JSX } from "preact";

const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}MW]/gu;

/** A name that styles can size to fit: `--letters` is roughly its width in ordinary letters. */
export function FittedName({ name }: { name: string }): JSX.Element {
  return <bdi style={{ "--letters": name.replace(WIDE, "..").length }}>{name}</bdi>;
}
