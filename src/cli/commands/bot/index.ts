import type { Command } from "commander";
import { addNewCommand } from "./new.ts";
import { addServeCommand } from "./serve.ts";
import { addTestCommand } from "./test.ts";

export function addBotCommands(program: Command): void {
  const bot = program.command("bot").description("start a bot, test one or serve one");
  addNewCommand(bot);
  addTestCommand(bot);
  addServeCommand(bot);
}
