import { defineConfig } from "vitest/config";

const ALL = ["src/**/*.test.ts", "test/**/*.test.ts"];

/** These replace no module and no global, so a process can load the source once for many of them. */
const SHARING = [
  "src/{util,engine,levels,rules,modes,game,replays,bot-api,bots,battlesnake,arena,protocol}/**/*.test.ts",
  "test/*.test.ts",
  "test/{cli,promises}/*.test.ts",
];

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: "shared", include: SHARING, isolate: false } },
      { extends: true, test: { name: "isolated", include: ALL, exclude: SHARING } },
    ],
    globalSetup: "scripts/vitest-setup.js",
    // The default keeps a core free, which on two cores doubles the time.
    maxWorkers: "100%",
    // Generous, because no test measures speed and CI machines are slow.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    coverage: {
      include: ["src/{engine,rules,modes,game}/**/*.ts"],
      reporter: ["text", "html"],
    },
  },
});
