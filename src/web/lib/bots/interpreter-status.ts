import { signal } from "@preact/signals";

/** Whether this page has loaded Python's interpreter. */
export const hasPython = signal(false);
