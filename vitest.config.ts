import { defineConfig } from "vitest/config";
import { SOURCE_ALIASES } from "./scripts/tools.js";

const ALL = ["src/**/*.test.ts", "test/**/*.test.ts"];

/** These replace modules or globals, so each needs a fresh process. The others share theirs. */
const ISOLATED = [
  "src/platform/durable-files.test.ts",
  "src/runners/drivers/command/trial-run.test.ts",
  "src/server/scores/score-store.test.ts",
  "src/web/**/{assignments,backup,bot-backup,change-language,current-game,downloads,draft-sync,host-api,mirrored-session,own-twists,rebinding,twist-backup,twist-choices,write-behind}.test.ts",
  "test/cli/battlesnake-play.test.ts",
  "test/fuzz/data-export.test.ts",
];

/** Left out of `npm run test:quick`: they need `dist/node`, or play hundreds of games. */
const SLOW = [
  "test/{cli,fuzz,project}/*.test.ts",
  "test/promises/{programs,release-2,stored-data,twists}.test.ts",
  "test/tutorial.test.ts",
  "src/analysis/*.test.ts",
  "src/arena/**/{compare,fairness,tune}.test.ts",
  "src/assignments/built-in/*.test.ts",
  "src/bots/{index,under-twists}.test.ts",
  "src/game/**/properties.test.ts",
  "src/platform/thread-pool.test.ts",
  "src/rules/maps/*.test.ts",
  "src/runners/pool/*.test.ts",
  "src/sandbox/**/{containment,endless-loop,language}.test.ts",
  "src/sandbox/**/twist*.test.ts",
  "src/sandbox/python/{faults,helpers,values}.test.ts",
  "src/server/{competition,rooms,scores}/**/*.test.ts",
  "src/twists/fairness.test.ts",
  "src/web/**/{language-service,python-service,result-text}.test.ts",
];

export default defineConfig({
  resolve: { alias: SOURCE_ALIASES },
  test: {
    projects: [
      { name: "quick", include: ALL, exclude: [...SLOW, ...ISOLATED], isolate: false },
      { name: "slow", include: SLOW, exclude: ISOLATED, isolate: false },
      { name: "isolated", include: ISOLATED },
    ].map((test) => ({ extends: true, test })),
    globalSetup: "scripts/vitest-setup.js",
    // The default keeps a core free, which on two cores doubles the time.
    maxWorkers: "100%",
    // Generous, because no test measures speed and CI machines are slow.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    coverage: {
      // All but the screens, which only the browser tests run.
      include: ["src/**/*.ts"],
      exclude: ["**/*.d.ts"],
      reporter: ["text-summary", "html"],
    },
  },
});
