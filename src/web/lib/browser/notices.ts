import { signal } from "@preact/signals";

interface Notice {
  text: string;
  action?: { label: string; run: () => void };
  /** It may come in the middle of other work, so where there is room it moves nothing. */
  floats?: true;
}

/** Things that the player should know. Each stays until it is dismissed or withdrawn. */
export const notices = signal<readonly Notice[]>([]);

const told = new Set<string>();

/** A notice is given once, however often its cause comes up, until it is withdrawn. */
export function notify(text: string, details?: Omit<Notice, "text">): void {
  if (told.has(text)) return;
  told.add(text);
  notices.value = [...notices.peek(), { text, ...details }];
}

export function dismiss(text: string): void {
  notices.value = notices.peek().filter((notice) => notice.text !== text);
}

/** For a notice that is no longer true. */
export function withdraw(text: string): void {
  if (told.delete(text)) dismiss(text);
}

/** The text that a screen reader is to say next. */
export const announcement = signal("");
