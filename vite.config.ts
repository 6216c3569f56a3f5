import preact from "@preact/preset-vite";
import { defineConfig } from "vite";

export default defineConfig({
  root: "src/web",
  // Relative addresses let the built files work under any sub-path.
  base: "./",
  plugins: [preact()],
  worker: { format: "es" },
  build: { outDir: "../../dist/web", emptyOutDir: true, modulePreload: { polyfill: false } },
});
