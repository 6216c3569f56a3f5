const MAX_DEPTH = 4;
const MAX_ITEMS = 100;

/** A line of the log, much as a browser's console would show these values. */
export function formatLine(values: readonly unknown[]): string {
  let line = "";
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (index > 0) line += " ";
    line += typeof value === "string" ? value : formatValue(value, []);
  }
  // Text leaves the sandbox as a C string, which would end at the first of these.
  return line.includes("\0") ? line.replaceAll("\0", "\\u0000") : line;
}

function formatValue(value: unknown, outer: readonly unknown[]): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return `[function ${value.name}]`;
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof Error || value instanceof RegExp) return value.toString();
  if (outer.includes(value)) return "[circular]";
  if (outer.length >= MAX_DEPTH) return "…";

  const path = [...outer, value];
  const inner = (item: unknown): string => formatValue(item, path);
  if (value instanceof Map) {
    return `Map { ${formatItems(value, ([key, item]) => `${inner(key)} => ${inner(item)}`)} }`;
  }
  if (value instanceof Set) return `Set { ${formatItems(value, inner)} }`;
  if (Array.isArray(value) || (ArrayBuffer.isView(value) && Symbol.iterator in value)) {
    return `[${formatItems(value as Iterable<unknown>, inner)}]`;
  }
  const fields = formatItems(Object.entries(value), ([key, item]) => `${key}: ${inner(item)}`);
  return fields === "" ? "{}" : `{ ${fields} }`;
}

function formatItems<Item>(items: Iterable<Item>, formatItem: (item: Item) => string): string {
  const shown: string[] = [];
  for (const item of items) {
    if (shown.length === MAX_ITEMS) return `${shown.join(", ")}, …`;
    shown.push(formatItem(item));
  }
  return shown.join(", ");
}
