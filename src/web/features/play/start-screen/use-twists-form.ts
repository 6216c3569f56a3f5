import { lazyModule } from "../../../lib/ui/lazy-module.ts";

export const useTwistsForm = lazyModule(() => import("./TwistsForm.tsx"));
