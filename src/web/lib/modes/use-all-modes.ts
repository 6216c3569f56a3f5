import { lazyModule } from "../ui/lazy-module.ts";

export const useAllModes = lazyModule(() => import("./all-modes.ts"));
