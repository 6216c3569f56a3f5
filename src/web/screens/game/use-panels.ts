import { lazyModule } from "../../ui/lazy-module.ts";

export const usePanels = lazyModule(() => import("./panels.ts"));
