/** Caches a function's result for each object, for as long as that object lives. */
export function memoize<Key extends object, Result extends object>(
  compute: (key: Key) => Result,
): (key: Key) => Result {
  const cache = new WeakMap<Key, Result>();
  return (key) => {
    let result = cache.get(key);
    if (!result) cache.set(key, (result = compute(key)));
    return result;
  };
}
