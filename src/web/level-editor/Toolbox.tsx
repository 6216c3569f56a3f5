import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { theme } from "../appearance.ts";
import { HAZARD, PORTALS } from "../board/art.ts";
import { type Ink, PALETTES } from "../board/palette.ts";
import { SeatSwatch } from "../ui/GameBoard.tsx";
import { Icon, IconButton } from "../ui/Icon.tsx";
import type { Draft } from "./draft.ts";
import { hasShapes, type Tool } from "./strokes.ts";
import { type Choice, SHAPE_ICONS, SHAPES, TOOLS } from "./tools.ts";
import { closestZoom, ZOOM_STEP, zoomBy } from "./zoom.ts";

const ERASER = "M9 19l-5-5L14 4l7 7-8 8zM9 9l7 7M9 19h11";
const MIRROR_LEFT_RIGHT = "M12 3v18M8 8l-5 4 5 4zM16 8l5 4-5 4z";
const MIRROR_TOP_BOTTOM = "M3 12h18M8 8l4-5 4 5zM8 16l4 5 4-5z";
const LENS = "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM15.5 15.5L20 20M8 10.5h5";

const WALL: typeof HAZARD = [
  ["wallSide", "M-28-22h56v54h-56z", 24],
  ["wall", "M-28-32h56v52h-56z", 24],
  ["wall", "M-28-32h56v52h-56z"],
];

/** What to draw. */
export function Toolbox({ draft }: { draft: Draft }): JSX.Element {
  return (
    <Picker
      label="Tool"
      class="toolbox"
      choices={TOOLS}
      chosen={draft.brush.value.tool}
      pictureOf={(tool) => <ToolPicture tool={tool} />}
      onChoose={(tool) => draft.choose({ tool })}
    />
  );
}

/** How to draw it, and how close to look. */
export function BrushBar({ draft }: { draft: Draft }): JSX.Element {
  const { tool, shape, leftRight, topBottom } = draft.brush.value;
  const disabled = !hasShapes(tool);
  const closest = closestZoom(draft.plan.value);
  const zoom = Math.min(draft.zoom.value, closest);
  return (
    <div class="brush-bar">
      <Picker
        label="Shape"
        class="segmented"
        choices={SHAPES}
        chosen={shape}
        disabled={disabled}
        pictureOf={(id) => <Icon name={SHAPE_ICONS[id]} />}
        onChoose={(id) => draft.choose({ shape: id })}
      />
      <IconButton
        icon={MIRROR_LEFT_RIGHT}
        label="Mirror left and right"
        pressed={leftRight}
        disabled={disabled}
        onClick={() => draft.choose({ leftRight: !leftRight })}
      />
      <IconButton
        icon={MIRROR_TOP_BOTTOM}
        label="Mirror top and bottom"
        pressed={topBottom}
        disabled={disabled}
        onClick={() => draft.choose({ topBottom: !topBottom })}
      />
      <span class="gap" />
      <IconButton
        icon={LENS}
        label="Zoom out"
        disabled={zoom <= 1}
        onClick={() => zoomBy(draft, 1 / ZOOM_STEP)}
      />
      <IconButton
        icon={`${LENS}M10.5 8v5`}
        label="Zoom in"
        disabled={zoom >= closest}
        onClick={() => zoomBy(draft, ZOOM_STEP)}
      />
    </div>
  );
}

interface PickerProps<Id> {
  label: string;
  class: string;
  choices: readonly Choice<Id>[];
  chosen: Id;
  disabled?: boolean;
  pictureOf: (id: Id) => ComponentChildren;
  onChoose: (id: Id) => void;
}

function Picker<Id>(props: PickerProps<Id>): JSX.Element {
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
  const art = isPortal ? Object.values(PORTALS[tool]).flat() : { wall: WALL, hazard: HAZARD }[tool];
  const colorOf = (ink: Ink): string => (isColor(ink) ? ink : PALETTES[theme.value][ink]);
  return (
    <svg class="art" viewBox="-52 -52 104 104" aria-hidden="true">
      {art.map(([ink, path, width], layer) => (
        <path
          key={layer}
          d={path}
          fill={width ? "none" : colorOf(ink)}
          stroke={width ? colorOf(ink) : "none"}
          stroke-width={width}
        />
      ))}
    </svg>
  );
}

function isColor(ink: Ink): ink is `#${string}` {
  return ink.startsWith("#");
}
