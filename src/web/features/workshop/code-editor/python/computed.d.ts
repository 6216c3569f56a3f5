/** See `scripts/computed-modules.js`. */
declare module "*/build-library.ts?computed" {
  const library: import("./library.ts").Library;
  export default library;
}
