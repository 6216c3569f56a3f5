/** What a start screen needs for twists. It is a module of its own to be fetched only then. */

// Fetched early, so that a game with built-in twists starts at once.
import { loadTwistView } from "../../../lib/game-view/load-twist-view.ts";

export { mixerOf } from "./mixer.ts";
export { TwistRules, TwistsForm } from "./TwistsForm.tsx";

loadTwistView().catch(() => undefined);
