import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "test/**/*.test.ts"],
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
