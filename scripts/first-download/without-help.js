import { parseSync, Visitor } from "rolldown/utils";
import { edited } from "./syntax.js";

/** The functions of `engine/option.ts`, whose last argument is an option's help. */
const OPTION_FACTORIES = ["number", "limit", "choice", "toggle"];

/**
 * Leaves the options' help out of the page's rules and modes. The one form that shows it fetches it
 * from `option-help.ts`.
 * @returns {import("vite").Plugin}
 */
export function withoutHelp() {
  return {
    name: "without-help",
    apply: "build",
    enforce: "pre",
    transform: {
      filter: { id: /\/src\/(rules|modes)\/.*\.ts$/, code: "engine/option.ts" },
      handler(code, id) {
        /** @type {import("./syntax.js").Edit[]} */
        const edits = [];
        new Visitor({
          CallExpression({ callee, arguments: given }) {
            const help = given.at(-1);
            if (callee.type !== "Identifier" || !OPTION_FACTORIES.includes(callee.name)) return;
            if (help) edits.push({ start: help.start, end: help.end, text: '""' });
          },
        }).visit(parseSync(id, code).program);
        return { code: edited(code, edits), map: null };
      },
    },
  };
}
