import { defineConfig } from "vitest/config";
export default defineConfig({ test: { include:["src/**/*.test.ts","test/**/*.test.ts"], isolate:false, testTimeout:120000, execArgv:["--import","tsx","--import","./bench/text-files.js"], experimental:{viteModuleRunner:false,nodeLoader:false}}});
