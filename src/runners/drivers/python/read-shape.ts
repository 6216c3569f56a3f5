import type { ResourceTable } from "../../../sandbox/host-resource.ts";
import { type RecordNode, ShapeError, type ShapeNode } from "../../../sandbox/shape.ts";
import { isRecord } from "../../../util/schema.ts";
import { quote } from "../../../util/text.ts";

const NON_FINITE = new Set<unknown>(["Infinity", "-Infinity", "nan"]);

/**
 * Reads a helper's argument from JSON. There, a tuple is a list, a number that JSON lacks is text,
 * and a resource is `{$handle}`.
 * @param name The field that holds the value, for errors.
 * @throws A `ShapeError`.
 */
export function readShape(
  shape: ShapeNode,
  value: unknown,
  resources: ResourceTable,
  name = "",
): unknown {
  const refuse = (needed: string): never => refuseValue(value, name, needed);
  switch (shape.kind) {
    case "number":
      return readNumber(value, name);
    case "boolean":
      return Boolean(value);
    case "primitive":
      return typeof value === "object" && value !== null ? {} : value;
    case "json":
      return value;
    case "text":
      return typeof value === "string" ? value.slice(0, shape.maxLength) : refuse("text");
    case "word":
      return shape.words.find((word) => word === value) ?? shape.otherwise;
    case "optional":
      if (value === null || value === undefined) return undefined;
      return readShape(shape.present, value, resources, name);
    case "orPrimitive":
      if (typeof value !== "object" || value === null) return value;
      return readShape(shape.object, value, resources, name);
    case "resource": {
      const resource = isRecord(value) && resources.get(Number(value.$handle));
      return resource instanceof shape.type ? resource : refuse("a game");
    }
    case "list":
      if (!Array.isArray(value)) return refuse("a list");
      return value
        .slice(0, shape.maxLength)
        .map((item) => readShape(shape.item, item, resources, name));
    case "cell": {
      const { x, y } = fieldsOf(value) ?? refuse("a cell, such as (3, 4)");
      return { x: readNumber(x, name), y: readNumber(y, name) };
    }
    case "record":
      return readRecord(shape, fieldsOf(value) ?? refuse(shape.noun), resources);
  }
}

function readNumber(value: unknown, name: string): number {
  if (value === null || value === undefined) return NaN;
  const isNumber = typeof value === "number" || typeof value === "boolean" || NON_FINITE.has(value);
  return isNumber ? Number(value) : refuseValue(value, name, "a number");
}

/** In the words of the sandbox's reader. */
function refuseValue(value: unknown, name: string, needed: string): never {
  if (value === null || value === undefined) throw new ShapeError("None", name, needed);
  throw new ShapeError(typeof value === "object" ? "something else" : quote(value), name, needed);
}

/** A plain pair serves as a cell. */
function fieldsOf(value: unknown): Record<string, unknown> | null {
  if (Array.isArray(value)) return value.length === 2 ? { x: value[0], y: value[1] } : null;
  return isRecord(value) ? value : null;
}

function readRecord(
  { fields, others }: RecordNode,
  value: Record<string, unknown>,
  resources: ResourceTable,
): unknown {
  const record: Record<string, unknown> = {};
  for (const [name, shape] of fields) record[name] = readShape(shape, value[name], resources, name);
  if (!others) return record;
  for (const name of Object.keys(value)) {
    if (fields.has(name) || name in Object.prototype) continue;
    record[name] = readShape(others, value[name], resources, name);
  }
  return record;
}
