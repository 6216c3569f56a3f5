import preact from "@preact/preset-vite";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { apiTypings } from "./scripts/api-typings.js";
import { computedModules } from "./scripts/computed-modules.js";
import { lazyStyles } from "./scripts/first-download/lazy-styles.js";
import { withoutHelp } from "./scripts/first-download/without-help.js";
import { licences } from "./scripts/licences.js";
import { BROWSER_TARGETS } from "./scripts/oldest-browsers.js";
import {
  ON_DEMAND_WORKER,
  PYTHON_ASSETS,
  pythonAssets,
  withoutRuffDefault,
} from "./scripts/python-assets.js";
import { shortJsx } from "./scripts/first-download/short-jsx.js";
import { shortMembers } from "./scripts/first-download/short-members.js";
import { shrinkEntry } from "./scripts/first-download/shrink-entry.js";
import { shrinkTypescript } from "./scripts/shrink-typescript.js";
import { SOURCE_ALIASES } from "./scripts/tools.js";

/** Emitting the typings takes much of the build's time, which is no cause for a warning. */
const QUIET = { checks: { bundlerTimings: false } };

export default defineConfig({
  root: "src/web",
  // Relative addresses let the built files work under any sub-path.
  base: "./",
  resolve: { alias: SOURCE_ALIASES },
  plugins: [
    preact(),
    apiTypings(),
    computedModules(),
    licences("licences.txt"),
    pythonAssets(),
    withoutHelp(),
    shortJsx(),
    shortMembers(),
    lazyStyles(),
    shrinkEntry(),
    VitePWA({
      // `app/service-worker.ts` registers the worker, and only where there is no server.
      injectRegister: false,
      includeManifestIcons: false,
      workbox: {
        globPatterns: ["**/*.{html,js,css,svg,png,wasm}"],
        globIgnores: [`${PYTHON_ASSETS}*`, ON_DEMAND_WORKER],
        importScripts: [ON_DEMAND_WORKER],
        // The code editor's worker holds the TypeScript compiler.
        maximumFileSizeToCacheInBytes: 12 * 1024 * 1024,
        inlineWorkboxRuntime: true,
        clientsClaim: true,
      },
      manifest: {
        name: "Snakeyard",
        short_name: "Snakeyard",
        description: "Snake in many modes, with replays and bots to beat.",
        display: "standalone",
        background_color: "#f6f4ee",
        theme_color: "#f6f4ee",
        icons: [
          { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
    }),
  ],
  // Only workers import these, so the development server would find them late, and reload the page.
  optimizeDeps: { include: ["sucrase", "typescript", "@astral-sh/ruff-wasm-web", "@lezer/python"] },
  worker: {
    format: "es",
    plugins: () => [
      apiTypings(),
      computedModules(),
      withoutRuffDefault(),
      shrinkTypescript(),
      licences(),
    ],
    rolldownOptions: QUIET,
  },
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    target: BROWSER_TARGETS,
    // Naming each lazy module's scripts in the first download would cost more than it saves.
    modulePreload: false,
    // In kB. The Workshop is loaded only when asked for, and a test weighs the first load.
    chunkSizeWarningLimit: 5000,
    rolldownOptions: {
      ...QUIET,
      // One file compresses better than the several that sharing with lazy modules would make.
      output: {
        codeSplitting: { groups: [{ name: "index", tags: ["$initial"] }] },
        // The first download spells out many of these. Python's are told apart by their names.
        chunkFileNames: ({ name }) =>
          `assets/${name}`.startsWith(PYTHON_ASSETS)
            ? "assets/[name]-[hash].js"
            : "assets/[hash].js",
      },
      // Or importing one function of the bot API would bring in all that the others need.
      treeshake: {
        moduleSideEffects: (id) =>
          /src\/(util|engine|game|twist-api|twists|bot-api)\//.test(id) ? false : undefined,
      },
    },
  },
});
