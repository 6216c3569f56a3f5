import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAction } from "../../../lib/ui/use-action.tsx";

interface ToggleProps {
  label: string;
  help: string;
  /** As the host has it. */
  isOn: boolean;
  change: (isOn: boolean) => Promise<unknown>;
}

/** A switch that takes effect at once. */
export function Toggle({ label, help, isOn, change }: ToggleProps): JSX.Element {
  const { run, isBusy, problem } = useAction();
  const [wanted, setWanted] = useState(isOn);
  return (
    <>
      <label class="host-toggle">
        <input
          type="checkbox"
          checked={isBusy ? wanted : isOn}
          onChange={({ currentTarget: { checked } }) => {
            setWanted(checked);
            run(() => change(checked));
          }}
        />
        <span>
          {label} <small class="faint">{help}</small>
        </span>
      </label>
      {problem}
    </>
  );
}
