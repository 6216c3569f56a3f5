import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { NumberField } from "../../../lib/ui/NumberField.tsx";
import { hostNow, useTimeLeft } from "../shared/live-competition.ts";
import { useAction, withoutReload } from "../../../lib/ui/use-action.tsx";
import { sendChange } from "./organiser-api.ts";

const DEFAULT_MINUTES = 30;
const MINUTES_IN_A_WEEK = 7 * 24 * 60;

/** It is set in minutes from now, which no wrong clock or time zone can spoil. */
export function DeadlineForm({ deadline }: { deadline: string | null }): JSX.Element {
  const [minutes, setMinutes] = useState(DEFAULT_MINUTES);
  const isOpen = (useTimeLeft(deadline) ?? Infinity) > 0;
  const { run, problem } = useAction();
  const set = (to: string | null): void =>
    run(() => sendChange("PATCH", "/settings", { deadline: to }));
  const submit = withoutReload(() => set(new Date(hostNow() + minutes * 60_000).toISOString()));
  return (
    <form onSubmit={submit}>
      <NumberField
        class="setting host-number"
        required
        label="Deadline"
        help="minutes from now"
        range={[1, MINUTES_IN_A_WEEK]}
        value={minutes}
        onInput={(event) => setMinutes(event.currentTarget.valueAsNumber)}
      />
      <div class="host-buttons">
        <button class="button">Set the deadline</button>
        {deadline && (
          <button type="button" class="button quiet" onClick={() => set(null)}>
            Lift it
          </button>
        )}
      </div>
      <p role="status">
        {deadline ? inWords(new Date(deadline), isOpen) : "There is no deadline."}
      </p>
      {problem}
    </form>
  );
}

function inWords(deadline: Date, isOpen: boolean): string {
  const day = deadline.toLocaleDateString([], { weekday: "long" });
  const time = deadline.toLocaleTimeString([], { timeStyle: "short" });
  return `Submissions ${isOpen ? "close" : "closed"} on ${day} at ${time}.`;
}
