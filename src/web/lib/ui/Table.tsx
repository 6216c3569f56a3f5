import type { ComponentChildren, JSX } from "preact";
import "./table.css";

interface TableProps {
  /** What a screen reader calls it. */
  label?: string;
  class?: string;
  children: ComponentChildren;
}

export function Table({ label, class: className, children }: TableProps): JSX.Element {
  return (
    <table class={className ? `scores ${className}` : "scores"} aria-label={label}>
      {children}
    </table>
  );
}
