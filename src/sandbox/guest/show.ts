const DEEPEST = 4;
const MOST_ITEMS = 100;

/** A line of the log, much as a browser's console would show these values. */
export function showAll(values: readonly unknown[]): string {
  const shown = values.map((value) => (typeof value === "string" ? value : show(value, [])));
  // Text leaves the sandbox as a C string, which would end at the first of these.
  return shown.join(" ").replaceAll("\0", "\\u0000");
}

function show(value: unknown, outer: readonly unknown[]): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return `[function ${value.name}]`;
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof Error || value instanceof RegExp) return value.toString();
  if (outer.includes(value)) return "[circular]";
  if (outer.length >= DEEPEST) return "…";

  const path = [...outer, value];
  const inner = (item: unknown): string => show(item, path);
  if (value instanceof Map) {
    return `Map { ${listed(value, ([key, item]) => `${inner(key)} => ${inner(item)}`)} }`;
  }
  if (value instanceof Set) return `Set { ${listed(value, inner)} }`;
  if (Array.isArray(value) || (ArrayBuffer.isView(value) && Symbol.iterator in value)) {
    return `[${listed(value as Iterable<unknown>, inner)}]`;
  }
  const fields = listed(Object.entries(value), ([key, item]) => `${key}: ${inner(item)}`);
  return fields === "" ? "{}" : `{ ${fields} }`;
}

function listed<Item>(items: Iterable<Item>, showItem: (item: Item) => string): string {
  const shown: string[] = [];
  for (const item of items) {
    if (shown.length === MOST_ITEMS) return `${shown.join(", ")}, …`;
    shown.push(showItem(item));
  }
  return shown.join(", ");
}
