import { signal } from "@preact/signals";

/** Whether start screens show the tiles. Until it is set, they do if a twist is on and there is room. */
export const showsTwists = signal<boolean | null>(null);
