/** All that shows twists. Only `load-twist-view.ts` imports it. */
export { TwistRenderer } from "../board/twists/twist-renderer.ts";
export { TwistMessage } from "./TwistMessage.tsx";
