import { signal } from "@preact/signals";
import { lazyModule } from "../../../lib/ui/lazy-module.ts";

export const useTwistsForm = lazyModule(() => import("./TwistsForm.tsx"));

/** Whether start screens show the tiles. Until it is set, they do if a twist is on and there is room. */
export const showsTwists = signal<boolean | null>(null);
