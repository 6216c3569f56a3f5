import { type Command, Option } from "commander";
import type { TemplateName } from "../../assignments/built-in/templates.ts";
import { saveNewFile } from "../save-file.ts";
import { asArgument } from "../starter-files.ts";
import { printLine } from "../terminal/output.ts";

const TEMPLATE_NAMES: readonly TemplateName[] = ["example", "course", "lessons"];

export function addAssignmentCommands(program: Command): void {
  program
    .command("assignment")
    .description("start an assignment")
    .command("new")
    .description("write an assignment to edit")
    .argument("<file>", "a new .yaml file")
    .addOption(
      new Option(
        "--from <which>",
        "a short example, the two-week course, or the Workshop's lessons",
      )
        .choices(TEMPLATE_NAMES)
        .default("example"),
    )
    .action(async (path: string, { from }: { from: TemplateName }) => {
      const { TEMPLATES } = await import("../../assignments/built-in/templates.ts");
      await saveNewFile(path, TEMPLATES[from], "assignment");
      printLine(`Wrote ${path}. To check it, and see how a built-in bot does:`);
      printLine(`  snakeyard bot test careful ${asArgument(path)}`);
    });
}
