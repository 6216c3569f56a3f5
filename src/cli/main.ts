#!/usr/bin/env node
import { exitOnUncaughtErrors } from "./exit.ts";
import { runCli } from "./program.ts";

exitOnUncaughtErrors();
await runCli(process.argv.slice(2));
