import { pythonLanguage } from "@codemirror/lang-python";
import { type IndentContext, indentService, indentUnit, syntaxTree } from "@codemirror/language";
import type { Extension } from "@codemirror/state";

const BLOCK_ENDINGS = /^(Return|Pass|Break|Continue|Raise)Statement$/;

/** No line can follow `return` and its like in the same block, so a new one begins further out. */
function afterBlockEnding(context: IndentContext, at: number): number | undefined {
  const { state, simulatedBreak } = context;
  const line = state.doc.lineAt(at);
  if (simulatedBreak !== at || state.sliceDoc(at, line.to).trim() !== "") return undefined;
  const start = line.from + line.text.search(/\S|$/);
  const statement = syntaxTree(state).resolveInner(start, 1).parent;
  // One whose brackets are open goes on.
  if (!statement || !BLOCK_ENDINGS.test(statement.name) || statement.to > at) return undefined;
  return Math.max(0, context.lineIndent(line.from, -1) - context.unit);
}

/** Four spaces, unless the code came with tabs or with two. Python refuses a block that mixes them. */
function unitIn(text: string): string {
  const [, first = ""] = /^(?:def|class) .*:.*\n(?:\s*\n)?([ \t]+)\S/m.exec(text) ?? [];
  return ["\t", "  "].includes(first) ? first : "    ";
}

export const pythonIndenting: Extension = [
  pythonLanguage,
  indentUnit.compute(["doc"], ({ doc }) => unitIn(doc.toString())),
  indentService.of(afterBlockEnding),
];
