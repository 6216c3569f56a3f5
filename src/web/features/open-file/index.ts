export { openOrExplain } from "./open-file.tsx";
