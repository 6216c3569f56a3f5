import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import UPlot from "uplot";
import { theme } from "../../lib/ui/appearance.ts";
import "uplot/dist/uPlot.min.css";

/** Games and points are whole numbers, and so must the ticks be. */
const WHOLE_STEPS = [1, 10, 100, 1000, 10_000, 100_000].flatMap((ten) => [ten, 2 * ten, 5 * ten]);

/** Each game's score as a dot, and the best so far as a line. */
export function ScoreChart({ scores, label }: { scores: number[]; label: string }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = box.current;
    if (!element) return;
    let best = -Infinity;
    const bests = scores.map((score) => (best = Math.max(best, score)));
    const games = scores.map((_, index) => index + 1);
    const chart = new UPlot(optionsFor(element, scores.length), [games, bests, scores], element);
    const resizing = new ResizeObserver(() =>
      chart.setSize({ width: element.clientWidth, height: element.clientHeight }),
    );
    resizing.observe(element);
    return () => {
      resizing.disconnect();
      chart.destroy();
    };
  }, [scores.join(), theme.value]);
  return (
    <figure class="chart">
      <div ref={box} role="img" aria-label={label} />
      <figcaption>
        <span class="dot" /> Each game <span class="dash" /> Best so far
      </figcaption>
    </figure>
  );
}

function optionsFor(element: HTMLElement, games: number): UPlot.Options {
  const style = getComputedStyle(element);
  const colour = (name: string): string => style.getPropertyValue(name);
  const axis: UPlot.Axis = {
    stroke: colour("--faint"),
    font: `13px ${style.fontFamily}`,
    incrs: WHOLE_STEPS,
    ticks: { show: false },
  };
  return {
    width: element.clientWidth,
    height: element.clientHeight,
    legend: { show: false },
    cursor: { show: false },
    scales: {
      x: { time: false, range: [0.5, games + 0.5] },
      y: { range: (_, min, max) => [Math.min(0, min), Math.max(4, max * 1.1)] },
    },
    axes: [
      { ...axis, size: 30, grid: { show: false } },
      { ...axis, size: 44, grid: { stroke: colour("--line"), width: 1 } },
    ],
    series: [
      {},
      {
        stroke: colour("--faint"),
        width: 2,
        dash: [6, 6],
        paths: UPlot.paths.stepped?.({ align: 1 }),
        points: { show: false },
      },
      {
        paths: () => null,
        points: { show: true, size: games > 200 ? 4 : 9, width: 0, fill: colour("--accent") },
      },
    ],
  };
}
