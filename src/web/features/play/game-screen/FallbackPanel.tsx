import type { JSX } from "preact";
import { useFocus } from "../../../lib/ui/hooks.ts";

interface FallbackPanelProps {
  text: string;
  /** By label. The first has the focus. */
  actions: Record<string, () => void>;
}

/** It comes with the first download, so it works while the server is down. */
export function FallbackPanel({ text, actions }: FallbackPanelProps): JSX.Element {
  const first = useFocus<HTMLButtonElement>();
  return (
    <div class="card fallback-panel">
      <p role="alert">{text}</p>
      <div class="button-row">
        {Object.entries(actions).map(([label, action], index) => (
          <button
            key={label}
            ref={index ? undefined : first}
            class={index ? "button" : "button primary"}
            onClick={action}
          >
            {label}
          </button>
        ))}
      </div>
    </div>
  );
}
