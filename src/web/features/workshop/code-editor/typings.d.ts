/** Made by `scripts/bot-typings.js`. */
declare module "*?typings" {
  const typings: import("./language-service-api.ts").Typings;
  export default typings;
}
