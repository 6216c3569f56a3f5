export { MAX_TURNS } from "../rules/endings.ts";
