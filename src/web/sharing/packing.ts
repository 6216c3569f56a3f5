// Only until test/fuzz/readers.test.ts imports the new path.
export { unpack } from "../lib/sharing/link-compression.ts";
