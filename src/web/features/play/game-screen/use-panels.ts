import { lazyModule } from "../../../lib/ui/lazy-module.ts";

export const usePanels = lazyModule(() => import("./panels.ts"));
