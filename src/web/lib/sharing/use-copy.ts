import type { RefObject } from "preact";
import { useState } from "preact/hooks";

interface Copying {
  copy: () => void;
  /** Whether this very text has been copied. */
  isCopied: boolean;
  problem: string | null;
}

/** Copies the text of a field. Where that is not allowed, it is left selected. */
export function useCopy(
  field: RefObject<HTMLInputElement | HTMLTextAreaElement | null>,
  text: string,
  noun: string,
): Copying {
  const [copied, setCopied] = useState<string | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const copy = async (): Promise<void> => {
    field.current?.focus();
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
    } catch {
      // Over plain http there is no clipboard to write to.
      setProblem(
        `This browser won't let the page copy. The ${noun} is selected: copy it yourself.`,
      );
    }
  };
  return { copy: () => void copy(), isCopied: copied === text, problem };
}
