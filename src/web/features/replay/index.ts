export { openReplayFile } from "./loaded-replay.ts";
export { ReplayRoute } from "./ReplayRoute.tsx";
