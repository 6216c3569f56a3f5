import type { SyntaxNode } from "@lezer/common";
import { DIRECTIONS } from "../../../../../engine/types.ts";
import type { Inference } from "./inference.ts";
import { around, itemsOf } from "./syntax.ts";

/** The only strings that make sense in the place of this one. Undefined if any might. */
export function expectedStrings(
  inference: Inference,
  string: SyntaxNode,
): readonly string[] | undefined {
  const { parent } = string;
  if (!parent) return undefined;
  const { source } = inference;
  const items = itemsOf(parent);
  const index = items.findIndex(({ from }) => from === string.from);
  switch (parent.name) {
    case "ReturnStatement": {
      const [owner] = around(string, ["FunctionDefinition"]);
      const isMove =
        owner?.parent?.name === "Script" &&
        source.textOf(owner.getChild("VariableName")) === "move";
      return isMove ? DIRECTIONS : undefined;
    }
    case "ConditionalExpression":
      return expectedStrings(inference, parent);
    case "BinaryExpression": {
      const other = inference.typeOf(items[index === 0 ? items.length - 1 : 0]);
      const operator = source.textOf(items[1]);
      if (operator === "==" || operator === "!=") return other?.values;
      return index === 0 && /^(in|not)$/.test(operator) ? other?.item?.values : undefined;
    }
    case "ArgList":
      return inference.declarationOf(parent.prevSibling)?.parameters?.[index]?.values;
    default:
      return undefined;
  }
}
