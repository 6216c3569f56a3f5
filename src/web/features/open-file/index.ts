export { openOrExplain } from "./open-or-explain.tsx";
