/** See `scripts/computed-modules.js`. */
declare module "*/option-help.ts?computed" {
  const help: import("./option-help.ts").OptionHelp;
  export default help;
}
