import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ErrorText } from "./ErrorText.tsx";
import { describeRequestError } from "../api/request-errors.ts";

interface Action {
  run: (work: () => Promise<unknown>) => void;
  isBusy: boolean;
  /** Why the last one failed, to be shown near its controls. */
  problem: ComponentChildren;
}

/** Requests that a person makes. Nothing is sent while one is under way. */
export function useAction(): Action {
  const [isBusy, setIsBusy] = useState(false);
  const [errorText, setErrorText] = useState<string | null>(null);
  const run = (work: () => Promise<unknown>): void => {
    if (isBusy) return;
    setIsBusy(true);
    setErrorText(null);
    work()
      .catch((error: unknown) => setErrorText(describeRequestError(error)))
      .finally(() => setIsBusy(false));
  };
  const problem = errorText && <ErrorText error={errorText} />;
  return { run, isBusy, problem };
}

/** A form's `onSubmit`. Left to itself, the browser would send the form and load the page again. */
export function withoutReload(submit: () => void): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    submit();
  };
}
