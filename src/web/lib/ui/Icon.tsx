import type { JSX } from "preact";

/** Strokes on a grid of 24. */
const PATHS = {
  back: "M14.5 5l-7 7 7 7",
  next: "M9.5 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  play: "M8 5.5v13l10.5-6.5z",
  pause: "M8.5 6v12M15.5 6v12",
  sound: "M4 9.5v5h3.5L12 18.5v-13L7.5 9.5zM15.5 9a4.2 4.2 0 010 6M18 6.3a8 8 0 010 11.4",
  muted: "M4 9.5v5h3.5L12 18.5v-13L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5",
  pad: "M9.5 4h5v5.5H20v5h-5.5V20h-5v-5.5H4v-5h5.5z",
  code: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  levels: "M4.5 4.5h15v15h-15zM9.5 4.5v10M14.5 9.5v10",
  chart: "M5 19v-6M12 19V5M19 19V9",
  replay: "M12 3.5a8.5 8.5 0 100 17 8.5 8.5 0 000-17zM10.3 9v6l4.7-3z",
  settings:
    "M4 7.5h8m5 0h3M4 16.5h3m5 0h8M14.5 5a2.5 2.5 0 100 5 2.5 2.5 0 000-5zM9.5 14a2.5 2.5 0 100 5 2.5 2.5 0 000-5z",
};

/** One of those, or a path of its own. */
export type IconName = keyof typeof PATHS | `M${string}`;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={(PATHS as Record<string, string>)[name] ?? name} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  /** For a button that switches something on and off. */
  pressed?: boolean;
  disabled?: boolean;
}

export function IconButton({ icon, label, pressed, ...button }: IconButtonProps): JSX.Element {
  return (
    <button
      {...button}
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      // A click leaves the focus where it is, so that Space goes on meaning "pause".
      onMouseDown={(event) => event.preventDefault()}
    >
      <Icon name={icon} />
    </button>
  );
}
