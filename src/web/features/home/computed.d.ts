/** See `scripts/computed-modules.js`. */
declare module "*/recordings.ts?computed" {
  const recordings: import("./recordings.ts").Recordings;
  export default recordings;
}
