import type { ComponentChildren, JSX } from "preact";
import type { Cell } from "../../../../engine/types.ts";
import type { EditorState } from "./editor-state.ts";
import { waitingPortal } from "./edits.ts";
import { mirrored, numericCellKey } from "./shapes.ts";
import { cellsOfStroke, endsOf, hasShapes } from "./strokes.ts";

/** What lies over the board: problems, mirrors, the stroke under way and the cursor. */
export function Overlay({ editor }: { editor: EditorState }): JSX.Element {
  const { width, height } = editor.plan.value;
  const { tool, leftRight, topBottom } = editor.brush.value;
  const cellsWith = (wanted: string): Cell[] =>
    editor.problems.value.flatMap(({ severity, cells }) => (severity === wanted ? cells : []));
  return (
    <>
      <Layer editor={editor}>
        <CellRegion class="warning" cells={cellsWith("warning")} />
        <CellRegion class="fault" cells={cellsWith("error")} />
        {hasShapes(tool) && leftRight && <path class="axis" d={`M${width / 2} 0V${height}`} />}
        {hasShapes(tool) && topBottom && <path class="axis" d={`M0 ${height / 2}H${width}`} />}
      </Layer>
      <CursorLayer editor={editor} />
    </>
  );
}

/** Within it a unit is a cell, and y points up as in the game. */
function Layer({
  editor,
  children,
}: {
  editor: EditorState;
  children: ComponentChildren;
}): JSX.Element {
  const { width, height } = editor.plan.value;
  return (
    <svg viewBox={`0 ${-height} ${width} ${height}`} preserveAspectRatio="none" aria-hidden="true">
      <g transform="scale(1 -1)">{children}</g>
    </svg>
  );
}

/** All that follows the pointer, apart from the rest so that a move redraws little. */
function CursorLayer({ editor }: { editor: EditorState }): JSX.Element {
  const [plan, brush, cursor] = [editor.plan.value, editor.brush.value, editor.cursor.value];
  const stroke = editor.stroke.value;
  const { tool } = stroke ?? brush;
  const links = tool === "static" || tool === "tunnel";
  const from =
    links && (stroke ? endsOf(stroke)[0] : waitingPortal(plan, tool, editor.chosenPortal.value));
  return (
    <Layer editor={editor}>
      {stroke && <CellRegion class={`preview ${tool}`} cells={cellsOfStroke(plan, stroke)} />}
      {from && (
        <path
          class="link-line"
          d={`M${from.x + 0.5} ${from.y + 0.5}L${cursor.x + 0.5} ${cursor.y + 0.5}`}
        />
      )}
      {hasShapes(tool) && (
        <CellRegion class="mirror-image" cells={mirrored(plan, [cursor], brush).slice(1)} />
      )}
      <rect class="cursor-halo" {...cursor} width={1} height={1} rx={0.15} />
      <rect class="cursor" {...cursor} width={1} height={1} rx={0.15} />
    </Layer>
  );
}

/** Cells, tinted, with one line round each group of them. */
function CellRegion({
  cells,
  class: kind,
}: {
  cells: readonly Cell[];
  class: string;
}): JSX.Element | null {
  if (cells.length === 0) return null;
  const unique = new Map(cells.map((cell) => [numericCellKey(cell), cell]));
  const has = (x: number, y: number): boolean => unique.has(numericCellKey({ x, y }));
  let [area, border] = ["", ""];
  for (const { x, y } of unique.values()) {
    if (!has(x - 1, y)) {
      let run = 1;
      while (has(x + run, y)) run++;
      area += `M${x} ${y}h${run}v1h${-run}z`;
      border += `M${x} ${y}v1M${x + run} ${y}v1`;
    }
    if (!has(x, y - 1)) border += `M${x} ${y}h1`;
    if (!has(x, y + 1)) border += `M${x} ${y + 1}h1`;
  }
  return (
    <g class={`region ${kind}`}>
      <path class="area" d={area} />
      <path class="border" d={border} />
    </g>
  );
}
