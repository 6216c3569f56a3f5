/** The editor's keys: those that work anywhere on the page, and those of the board. */
import type { JSX } from "preact";
import { cellToward } from "../../../../engine/directions.ts";
import type { Cell, Direction } from "../../../../engine/types.ts";
import { announcement } from "../../../lib/browser/notices.ts";
import { symbolOf } from "../../../lib/input/key-symbol.ts";
import type { EditorState } from "./editor-state.ts";
import { erase } from "./edits.ts";
import { hasShapes } from "./strokes.ts";
import { PLAY_KEY, testBot, testPlay } from "./test-play.ts";
import { CONTENT_NAMES, SHAPES, type ToolChoice, TOOLS } from "./tools.ts";
import { ZOOM_STEP, zoomBy } from "./zoom.ts";

type KeyAction = (() => void) | undefined;

const ARROWS: Record<string, Direction> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
};
const EDGES: Record<string, Partial<Cell>> = {
  Home: { x: 0 },
  End: { x: Infinity },
  PageUp: { y: Infinity },
  PageDown: { y: 0 },
};
const JUMP_CELLS = 8;

export function handlePageKey(event: KeyboardEvent, editor: EditorState): void {
  if (event.altKey || document.querySelector("dialog[open]")) return;
  const isTyping =
    event.target instanceof Element &&
    event.target.matches("select, textarea, input:not([type=radio])");
  if (event.ctrlKey || event.metaKey) perform(event, historyAction(event, editor));
  else if (!isTyping && !event.repeat) perform(event, shortcutAction(event, editor));
}

function perform(event: KeyboardEvent, action: KeyAction): void {
  if (!action) return;
  event.preventDefault();
  action();
}

function historyAction(event: KeyboardEvent, editor: EditorState): KeyAction {
  if (symbolOf(event) === "Z") return () => (event.shiftKey ? editor.redo() : editor.undo());
  return symbolOf(event) === "Y" ? () => editor.redo() : undefined;
}

function shortcutAction(event: KeyboardEvent, editor: EditorState): KeyAction {
  const symbol = symbolOf(event);
  const isPressed = ({ key }: ToolChoice<unknown>): boolean => key === symbol;
  const { leftRight, topBottom } = editor.brush.value;
  const [tool, shape] = [TOOLS.find(isPressed), SHAPES.find(isPressed)];
  if (tool) return () => editor.choose({ tool: tool.id });
  if (shape) return () => editor.choose({ shape: shape.id });
  if (symbol === "X") return () => editor.choose({ leftRight: !leftRight });
  if (symbol === "Y") return () => editor.choose({ topBottom: !topBottom });
  if (symbol === PLAY_KEY) return () => testPlay(editor);
  if (symbol === "B") return () => testPlay(editor, testBot.value);
  if (event.key === "Escape") return () => editor.cancelStroke();
  const factor = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP, "0": 0 }[event.key];
  if (factor === undefined) return undefined;
  return () => {
    zoomBy(editor, factor);
    editor.seek(editor.cursor.value);
  };
}

/** The keys of the board. Holding Shift is like holding a mouse's button. */
export function boardKeyHandlers(editor: EditorState): JSX.IntrinsicElements["div"] {
  let isDragging = false;

  function endDrag(): void {
    if (isDragging) editor.endStroke();
    isDragging = false;
  }

  function move(target: Cell, drags: boolean): void {
    if (drags && !editor.stroke.value) {
      isDragging = true;
      editor.beginStroke();
    }
    editor.seek(target);
  }

  function actionOf(event: KeyboardEvent): KeyAction {
    const target = targetOf(event, editor.cursor.value);
    if (target) return () => move(target, event.shiftKey);
    if (event.key === " " || event.key === "Enter") return () => event.repeat || press(editor);
    if (event.key !== "Delete" && event.key !== "Backspace") return undefined;
    return () => editor.change(erase(editor.plan.value, [editor.cursor.value]));
  }

  return {
    onKeyDown(event) {
      const action = event.altKey ? undefined : actionOf(event);
      perform(event, action);
      if (action) announcement.value = describeCursor(editor);
    },
    onKeyUp(event) {
      if (event.key === "Shift") endDrag();
    },
    onBlur: endDrag,
  };
}

function targetOf({ key, ctrlKey, metaKey }: KeyboardEvent, cursor: Cell): Cell | undefined {
  const direction = ARROWS[key];
  if (direction) return cellToward(cursor, direction, ctrlKey || metaKey ? JUMP_CELLS : 1);
  const edge = EDGES[key];
  return edge && { ...cursor, ...edge };
}

/** A line or a rectangle takes one press for each end. */
function press(editor: EditorState): void {
  const { tool, shape } = editor.brush.value;
  if (!editor.stroke.value) {
    editor.beginStroke();
    if (hasShapes(tool) && (shape === "line" || shape === "rectangle")) return;
  }
  editor.endStroke();
}

/** Counted from 1 and from the top left, as a level's picture is read. */
export function describeCursor({ cursor, plan, contents }: EditorState): string {
  const { x, y } = cursor.value;
  const content = CONTENT_NAMES[contents.value(cursor.value)];
  return `Column ${x + 1}, row ${plan.value.height - y}: ${content}`;
}
