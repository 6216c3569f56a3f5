export { importLevelText } from "./import-level.ts";
export { LevelsRoute } from "./LevelsRoute.tsx";
