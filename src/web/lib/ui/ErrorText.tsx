import type { JSX } from "preact";

/** An error that a screen reader reads out. It shows nothing while there is none. */
export function ErrorText({ error }: { error: string | null }): JSX.Element | null {
  return error ? (
    <p class="error" role="alert">
      {error}
    </p>
  ) : null;
}
