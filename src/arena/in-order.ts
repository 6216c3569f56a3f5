/**
 * The results of `start(0)`, `start(1)` … in that order, with up to `ahead` of them under way at
 * once. It keeps no more than those, so the count may be of any size. If the reader stops early,
 * those under way run on, and their results are dropped.
 */
export async function* inOrder<Result>(
  count: number,
  ahead: number,
  start: (index: number) => Promise<Result>,
): AsyncGenerator<Result> {
  const underWay: Promise<Result>[] = [];
  let started = 0;
  for (;;) {
    while (started < count && underWay.length < ahead) {
      const result = start(started++);
      // A failure is reported in its turn, not as an unhandled rejection before it.
      result.catch(() => undefined);
      underWay.push(result);
    }
    const next = underWay.shift();
    if (!next) return;
    yield await next;
  }
}
