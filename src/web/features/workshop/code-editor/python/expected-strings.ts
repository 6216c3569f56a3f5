import type { SyntaxNode } from "@lezer/common";
import { ITEM_SHAPES } from "../../../../../engine/item-shapes.ts";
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
        inference.kind === "bot" &&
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
    case "DictionaryExpression": {
      const isShape =
        string.prevSibling?.name === ":" && /^["']shape["']$/.test(source.textOf(items[index - 1]));
      const target = around(string, ["AssignStatement"])[0]?.firstChild;
      const isItem = inference.kind === "twist" && source.textOf(target) === "items";
      return isShape && isItem ? ITEM_SHAPES : undefined;
    }
    case "ArgList":
      return inference.declarationOf(parent.prevSibling)?.parameters?.[index]?.values;
    default:
      return undefined;
  }
}
