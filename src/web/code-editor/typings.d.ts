/** Made by `scripts/bot-typings.js`. */
declare module "*?typings" {
  const typings: import("./questions.ts").Typings;
  export default typings;
}
