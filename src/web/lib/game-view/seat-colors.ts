import { createContext } from "preact";
import type { Frame } from "../board/scene.ts";

/** Boards and swatches below a provider of this draw their snakes in its colours. */
export const SeatColors = createContext<Frame["colors"]>(undefined);
