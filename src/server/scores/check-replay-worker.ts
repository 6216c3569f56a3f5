/** What each of `ReplayChecker`'s threads runs. It is an entry of the build. */
export { checkReplay as default } from "./check-replay.ts";
