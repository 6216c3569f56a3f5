import { signal } from "@preact/signals";

/** Things that the player should know. Each stays on the screen until it is dismissed. */
export const notices = signal<readonly string[]>([]);

const told = new Set<string>();

/** Each notice is given once in a visit, however often its cause comes up. */
export function notify(notice: string): void {
  if (told.has(notice)) return;
  told.add(notice);
  notices.value = [...notices.peek(), notice];
}

export function dismiss(notice: string): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

/** The text that a screen reader is to say next. */
export const announcement = signal("");
