/** The editor's keys: those that work anywhere on the page, and those of the board. */
import { cellToward } from "../../engine/directions.ts";
import type { Cell, Direction } from "../../engine/types.ts";
import { announcement } from "../messages.ts";
import type { Draft } from "./draft.ts";
import { erase } from "./edits.ts";
import { hasShapes } from "./strokes.ts";
import { PLAY_KEY, testPlay, tryingBot } from "./test-play.ts";
import { type Choice, CONTENT_NAMES, SHAPES, symbolOf, TOOLS } from "./tools.ts";
import { ZOOM_STEP, zoomBy } from "./zoom.ts";

type Action = (() => void) | undefined;

const ARROWS: Record<string, Direction> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
};
const LEAP_CELLS = 8;

export function handlePageKey(event: KeyboardEvent, draft: Draft): void {
  if (event.altKey || document.querySelector("dialog[open]")) return;
  const isTyping =
    event.target instanceof Element &&
    event.target.matches("select, textarea, input:not([type=radio])");
  if (event.ctrlKey || event.metaKey) perform(event, historyAction(event, draft));
  else if (!isTyping && !event.repeat) perform(event, shortcutAction(event, draft));
}

function perform(event: KeyboardEvent, action: Action): void {
  if (!action) return;
  event.preventDefault();
  action();
}

function historyAction(event: KeyboardEvent, draft: Draft): Action {
  if (symbolOf(event) === "Z") return () => (event.shiftKey ? draft.redo() : draft.undo());
  return symbolOf(event) === "Y" ? () => draft.redo() : undefined;
}

function shortcutAction(event: KeyboardEvent, draft: Draft): Action {
  const symbol = symbolOf(event);
  const isPressed = ({ key }: Choice<unknown>): boolean => key === symbol;
  const { leftRight, topBottom } = draft.brush.value;
  const [tool, shape] = [TOOLS.find(isPressed), SHAPES.find(isPressed)];
  if (tool) return () => draft.choose({ tool: tool.id });
  if (shape) return () => draft.choose({ shape: shape.id });
  if (symbol === "X") return () => draft.choose({ leftRight: !leftRight });
  if (symbol === "Y") return () => draft.choose({ topBottom: !topBottom });
  if (symbol === PLAY_KEY) return () => testPlay(draft);
  if (symbol === "B") return () => testPlay(draft, tryingBot.value);
  if (event.key === "Escape") return () => draft.cancelStroke();
  const factor = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP, "0": 0 }[event.key];
  if (factor === undefined) return undefined;
  return () => {
    zoomBy(draft, factor);
    draft.seek(draft.cursor.value);
  };
}

/** The keys of the board. Holding Shift is like holding a mouse's button. */
export class BoardKeys {
  private readonly draft: Draft;
  private isDragging = false;

  constructor(draft: Draft) {
    this.draft = draft;
  }

  readonly down = (event: KeyboardEvent): void => {
    const action = event.altKey ? undefined : this.actionOf(event);
    perform(event, action);
    if (action) announcement.value = describeCursor(this.draft);
  };

  readonly up = (event: KeyboardEvent): void => {
    if (event.key === "Shift") this.letGo();
  };

  readonly letGo = (): void => {
    if (this.isDragging) this.draft.endStroke();
    this.isDragging = false;
  };

  private actionOf(event: KeyboardEvent): Action {
    const { draft } = this;
    const target = this.targetOf(event);
    if (target) return () => this.move(target, event.shiftKey);
    if (event.key === " " || event.key === "Enter") return () => event.repeat || this.press();
    if (event.key !== "Delete" && event.key !== "Backspace") return undefined;
    return () => draft.change(erase(draft.plan.value, [draft.cursor.value]));
  }

  private targetOf({ key, ctrlKey, metaKey }: KeyboardEvent): Cell | undefined {
    const cursor = this.draft.cursor.value;
    const direction = ARROWS[key];
    if (direction) return cellToward(cursor, direction, ctrlKey || metaKey ? LEAP_CELLS : 1);
    const edge = {
      Home: { x: 0 },
      End: { x: Infinity },
      PageUp: { y: Infinity },
      PageDown: { y: 0 },
    }[key];
    return edge && { ...cursor, ...edge };
  }

  private move(target: Cell, drags: boolean): void {
    if (drags && !this.draft.stroke.value) {
      this.isDragging = true;
      this.draft.beginStroke();
    }
    this.draft.seek(target);
  }

  /** A line or a rectangle takes one press for each end. */
  private press(): void {
    const { draft } = this;
    const { tool, shape } = draft.brush.value;
    if (!draft.stroke.value) {
      draft.beginStroke();
      if (hasShapes(tool) && (shape === "line" || shape === "rectangle")) return;
    }
    draft.endStroke();
  }
}

/** Counted from 1 and from the top left, as a level's picture is read. */
export function describeCursor({ cursor, plan, contents }: Draft): string {
  const { x, y } = cursor.value;
  const content = CONTENT_NAMES[contents.value(cursor.value)];
  return `Column ${x + 1}, row ${plan.value.height - y}: ${content}`;
}
