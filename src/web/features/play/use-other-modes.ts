import { lazyModule } from "../../lib/ui/lazy-module.ts";

export const useOtherModes = lazyModule(() => import("./other-modes.ts"));
