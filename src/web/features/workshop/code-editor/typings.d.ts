/** Made by `scripts/api-typings.js`. */
declare module "virtual:api-typings" {
  const typings: import("./language-service-api.ts").Typings;
  export default typings;
}
