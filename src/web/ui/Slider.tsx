import type { JSX } from "preact";
import "./slider.css";

interface SliderProps {
  /** Not needed inside a `label`. */
  label?: string;
  value: number;
  max: number;
  step?: number;
  onSlide: (value: number) => void;
}

/** A slider from 0, filled as far as its value. */
export function Slider({ label, value, max, step, onSlide }: SliderProps): JSX.Element {
  return (
    <input
      type="range"
      class="slider"
      aria-label={label}
      max={max}
      step={step}
      value={value}
      style={{ "--at": max > 0 ? value / max : 0 }}
      onInput={(event) => onSlide(event.currentTarget.valueAsNumber)}
    />
  );
}
