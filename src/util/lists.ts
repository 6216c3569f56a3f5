/** The item at an index that the caller knows to be in range. */
export function itemAt<Item>(list: ArrayLike<Item>, index: number): Item {
  const item = list[index];
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${list.length}.`);
  return item;
}

/** Like `splice(index, 1)`, without making an array of what was removed. */
export function removeAt(list: unknown[], index: number): void {
  for (let later = index + 1; later < list.length; later++) list[later - 1] = list[later];
  list.pop();
}

/** The list `[make(0), …, make(count - 1)]`. */
export function listOf<Item>(count: number, make: (index: number) => Item): Item[] {
  const list: Item[] = [];
  for (let index = 0; index < count; index++) list.push(make(index));
  return list;
}

/**
 * So many of one small integer. V8 learns what a list holds from the place that makes it, so one
 * from `listOf` would need a check at every read.
 */
export function numberList(count: number, value: number): number[] {
  const list: number[] = [];
  while (list.length < count) list.push(value);
  return list;
}
