import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { colorIn, type ColorRef, PALETTES } from "../../../lib/board/palette.ts";
import { HAZARD_ART, PORTALS } from "../../../lib/board/vector-art.ts";
import { SeatSwatch } from "../../../lib/game-view/GameBoard.tsx";
import { theme } from "../../../lib/ui/appearance.ts";
import { Icon, IconButton } from "../../../lib/ui/Icon.tsx";
import type { EditorState } from "./editor-state.ts";
import { hasShapes, type Tool } from "./strokes.ts";
import { SHAPE_ICONS, SHAPES, type ToolChoice, TOOLS } from "./tools.ts";
import { maxZoom, ZOOM_STEP, zoomBy } from "./zoom.ts";

const ERASER = "M9 19l-5-5L14 4l7 7-8 8zM9 9l7 7M9 19h11";
const MIRROR_LEFT_RIGHT = "M12 3v18M8 8l-5 4 5 4zM16 8l5 4-5 4z";
const MIRROR_TOP_BOTTOM = "M3 12h18M8 8l4-5 4 5zM8 16l4 5 4-5z";
const MAGNIFIER = "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM15.5 15.5L20 20M8 10.5h5";

const WALL: typeof HAZARD_ART = [
  ["wallSide", "M-28-22h56v54h-56z", 24],
  ["wall", "M-28-32h56v52h-56z", 24],
  ["wall", "M-28-32h56v52h-56z"],
];

/** What to draw. */
export function Toolbox({ editor }: { editor: EditorState }): JSX.Element {
  return (
    <RadioGroup
      label="Tool"
      class="toolbox"
      choices={TOOLS}
      chosen={editor.brush.value.tool}
      pictureOf={(tool) => <ToolPicture tool={tool} />}
      onChoose={(tool) => editor.choose({ tool })}
    />
  );
}

/** How to draw it, and how close to look. */
export function BrushBar({ editor }: { editor: EditorState }): JSX.Element {
  const { tool, shape, leftRight, topBottom } = editor.brush.value;
  const disabled = !hasShapes(tool);
  const maximum = maxZoom(editor.plan.value);
  const zoom = Math.min(editor.zoom.value, maximum);
  return (
    <div class="brush-bar">
      <RadioGroup
        label="Shape"
        class="segmented"
        choices={SHAPES}
        chosen={shape}
        disabled={disabled}
        pictureOf={(id) => <Icon name={SHAPE_ICONS[id]} />}
        onChoose={(id) => editor.choose({ shape: id })}
      />
      <IconButton
        icon={MIRROR_LEFT_RIGHT}
        label="Mirror left and right"
        pressed={leftRight}
        disabled={disabled}
        onClick={() => editor.choose({ leftRight: !leftRight })}
      />
      <IconButton
        icon={MIRROR_TOP_BOTTOM}
        label="Mirror top and bottom"
        pressed={topBottom}
        disabled={disabled}
        onClick={() => editor.choose({ topBottom: !topBottom })}
      />
      <span class="gap" />
      <IconButton
        icon={MAGNIFIER}
        label="Zoom out"
        data-repeats
        disabled={zoom <= 1}
        onClick={() => zoomBy(editor, 1 / ZOOM_STEP)}
      />
      <IconButton
        icon={`${MAGNIFIER}M10.5 8v5`}
        label="Zoom in"
        data-repeats
        disabled={zoom >= maximum}
        onClick={() => zoomBy(editor, ZOOM_STEP)}
      />
    </div>
  );
}

interface RadioGroupProps<Id> {
  label: string;
  class: string;
  choices: readonly ToolChoice<Id>[];
  chosen: Id;
  disabled?: boolean;
  pictureOf: (id: Id) => ComponentChildren;
  onChoose: (id: Id) => void;
}

function RadioGroup<Id>(props: RadioGroupProps<Id>): JSX.Element {
  const name = useId();
  return (
    <div
      class={props.class}
      role="radiogroup"
      aria-label={props.label}
      aria-disabled={props.disabled}
    >
      {props.choices.map(({ id, label, key }) => (
        <label key={key} title={`${label} (${key})`}>
          <input
            type="radio"
            name={name}
            aria-label={label}
            aria-keyshortcuts={key}
            checked={id === props.chosen}
            disabled={props.disabled}
            onChange={() => props.onChoose(id)}
          />
          {props.pictureOf(id)}
          <span>{label}</span>
        </label>
      ))}
    </div>
  );
}

/** Each thing as the board draws it. */
function ToolPicture({ tool }: { tool: Tool }): JSX.Element {
  if (tool === "erase") return <Icon name={ERASER} />;
  if (tool === "snake") return <SeatSwatch seat={0} />;
  const isPortal = tool !== "wall" && tool !== "hazard";
  const art = isPortal
    ? Object.values(PORTALS[tool]).flat()
    : { wall: WALL, hazard: HAZARD_ART }[tool];
  const colorOf = (colorRef: ColorRef): string => colorIn(PALETTES[theme.value], colorRef);
  return (
    <svg class="art" viewBox="-52 -52 104 104" aria-hidden="true">
      {art.map(([colorRef, path, width], layer) => (
        <path
          key={layer}
          d={path}
          fill={width ? "none" : colorOf(colorRef)}
          stroke={width ? colorOf(colorRef) : "none"}
          stroke-width={width}
        />
      ))}
    </svg>
  );
}
