import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../../util/errors.ts";

/**
 * What `load` resolves to, or why it failed. It is called again when an input changes. The last
 * result stays until the next has come, and one that comes too late for its inputs is dropped.
 */
export function useAsync<Value>(
  load: () => Promise<Value>,
  inputs: readonly unknown[],
): { value?: Value; problem?: string } {
  const [result, setResult] = useState({});
  useEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setResult({ value }),
      (error: unknown) => isWanted && setResult({ problem: messageOf(error) }),
    );
    return () => (isWanted = false);
  }, inputs);
  return result;
}
