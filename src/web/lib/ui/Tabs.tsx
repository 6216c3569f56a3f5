import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import "./tabs.css";

export interface Tab {
  label: string;
  /** Stands after the label, such as a count. */
  badge?: ComponentChildren;
  panel: ComponentChildren;
}

interface TabsProps {
  tabs: readonly Tab[];
  /** Holds the label of the one that is shown. */
  chosen: Signal<string>;
}

export function Tabs({ tabs, chosen }: TabsProps): JSX.Element {
  const id = useId();
  const index = Math.max(
    0,
    tabs.findIndex(({ label }) => label === chosen.value),
  );
  const stepAlong = (event: KeyboardEvent): void => {
    const step = { ArrowLeft: tabs.length - 1, ArrowRight: 1 }[event.key];
    if (step === undefined) return;
    event.stopPropagation();
    document.getElementById(`${id}-${(index + step) % tabs.length}`)?.focus();
  };
  return (
    <div class="tabs">
      <div role="tablist" onKeyDown={stepAlong}>
        {tabs.map(({ label, badge }, at) => (
          <button
            key={label}
            id={`${id}-${at}`}
            role="tab"
            aria-selected={at === index}
            tabIndex={at === index ? 0 : -1}
            onFocus={() => (chosen.value = label)}
            onClick={() => (chosen.value = label)}
          >
            {label} {badge}
          </button>
        ))}
      </div>
      <div role="tabpanel" key={index} aria-labelledby={`${id}-${index}`} tabIndex={0}>
        {tabs[index]?.panel}
      </div>
    </div>
  );
}
