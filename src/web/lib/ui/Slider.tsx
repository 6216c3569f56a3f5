import type { JSX } from "preact";
import "./slider.css";

interface SliderProps {
  /** Not needed inside a `label`. */
  label?: string;
  value: number;
  min?: number;
  max: number;
  step?: number;
  onSlide: (value: number) => void;
}

/** A slider, filled as far as its value. */
export function Slider({ label, value, min = 0, max, step, onSlide }: SliderProps): JSX.Element {
  return (
    <input
      type="range"
      class="slider"
      aria-label={label}
      min={min}
      max={max}
      step={step}
      value={value}
      style={{ "--at": max > min ? (value - min) / (max - min) : 0 }}
      onInput={(event) => onSlide(event.currentTarget.valueAsNumber)}
    />
  );
}
