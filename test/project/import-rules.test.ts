/** With a TypeScript that it does not know, dependency-cruiser reads no module and passes. */
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/tools.js";
import { scratchFolder } from "../support/scratch-folder.ts";

const CRUISER = join(ROOT, "node_modules/dependency-cruiser/bin/dependency-cruise.mjs");

test("each import rule fails on code that breaks it", () => {
  const cwd = scratchFolder({
    "tsconfig.json": "{}",
    "src/engine/upward.ts": 'import type { Rule } from "../rules/rule.ts"; export type A = Rule;',
    "src/engine/files.ts": 'import "node:fs";',
    "src/rules/rule.ts": "export type Rule = string;",
    "src/game/hen.ts": 'import "./egg.ts";',
    "src/game/egg.ts": 'import "./hen.ts"; import "./gone.ts";',
    "src/bots/cheat.ts": 'import "../rules/rule.ts";',
    "src/twists/cheat.ts": 'import "../rules/rule.ts";',
    "src/server/store.ts": "export {};",
    "src/server/http/app.ts": "export {};",
    "src/server/competition/ladder.ts": 'import "../http/app.ts";',
    "src/web/page.tsx": 'import "../server/store.ts"; export const page = <p />;',
    "src/web/app/main.ts": 'import "../features/hen/index.ts"; import "../page.tsx";',
    "src/web/lib/util/up.ts": 'import "../ui/button.ts";',
    "src/web/lib/ui/button.ts": 'import "../../features/egg/index.ts";',
    // No file is in a circle here, but the two folders are.
    "src/web/features/hen/index.ts": 'import "./own.ts";',
    "src/web/features/hen/own.ts": "export {};",
    "src/web/features/hen/nest.ts": 'import "../egg/index.ts";',
    "src/web/features/egg/index.ts": "export {};",
    "src/web/features/egg/shell.ts": 'import "../hen/index.ts";',
    "src/web/features/fox/index.ts": 'import "../hen/own.ts"; import "../../app/main.ts";',
    "src/unlisted/stray.ts": 'import "../rules/rule.ts";',
  });
  const args = [CRUISER, "src", "--config", join(ROOT, ".dependency-cruiser.js")];
  const { status, stdout } = spawnSync(process.execPath, args, {
    cwd,
    encoding: "utf8",
    env: { ...process.env, FORCE_COLOR: "0" },
  });
  expect(stdout.match(/(?<=error )[a-z-]+(?=:)/g)?.sort()).toEqual([
    "bots-use-only-the-public-bot-api",
    "engine-imports-only-lower-folders",
    "every-folder-has-a-layer",
    "no-circles",
    "no-circles-between-web-features",
    "no-circles-between-web-features",
    "no-unresolved",
    "node-modules-only-in-node",
    "only-a-competitions-routes-know-http",
    "twists-use-only-the-public-twist-api",
    "web-app-is-on-top",
    "web-features-only-through-their-index",
    "web-is-app-features-and-lib",
    "web-lib-uses-no-feature",
    "web-lib-util-imports-only-lower-folders",
    "web-needs-no-node",
  ]);
  expect(status).not.toBe(0);
});
