import { computed, type Signal, signal } from "@preact/signals";
import { sameCell } from "../../../../engine/directions.ts";
import type { Cell } from "../../../../engine/types.ts";
import type { CarriedTwist, LevelPlan } from "../../../../levels/level-plan.ts";
import { findProblems, type LevelDiagnostic } from "../../../../levels/problems.ts";
import { InputError } from "../../../../util/errors.ts";
import { isSameJson } from "../../../../util/same-json.ts";
import { clamp } from "../../../lib/board/easing.ts";
import type { OwnLevel } from "../../../lib/db/database.ts";
import { saveLevel } from "../../../lib/db/level-store.ts";
import { type Inspection, inspectionOfFile } from "../../../lib/twists/twist-choices.ts";
import { contentsOf, unlinkedKindAt } from "./edits.ts";
import { applyStroke, type Brush, endsOf, type Stroke, type Tool } from "./strokes.ts";
import { historyOf, pushUndoState, redo, undo, type UndoHistory } from "./undo-history.ts";

/** A level that is being edited, with its undo history and the selected tool. */
export class EditorState {
  readonly history: Signal<UndoHistory<LevelPlan>>;
  readonly plan = computed(() => this.history.value.present);
  readonly contents = computed(() => contentsOf(this.plan.value));
  readonly problems = computed(() => [
    ...(this.plan.value.carried ?? []).flatMap(loadingProblems),
    ...this.boardProblems.value,
  ]);
  readonly isPlayable = computed(() => this.problems.value.every((p) => p.severity !== "error"));
  readonly brush = signal<Brush>({
    tool: "wall",
    shape: "pencil",
    leftRight: false,
    topBottom: false,
  });
  /** The stroke under way. It changes the plan only when it ends. */
  readonly stroke = signal<Stroke | null>(null);
  /** Why the last thing that was asked for was not done. */
  readonly actionError = signal("");
  /** 1 shows the whole board. */
  readonly zoom = signal(1);
  /** A new object makes the view scroll to that cell. */
  readonly scrollTarget = signal<Cell | null>(null);
  readonly cursor = computed(() => this.nearestOnBoard(this.pointedAt.value));
  /** Of the portals that lead nowhere yet, the one that was last pointed out. */
  readonly chosenPortal = signal<Cell | undefined>(undefined);
  readonly id: string;

  private readonly boardProblems = computed(() => findProblems(this.plan.value));
  private readonly pointedAt: Signal<Cell>;
  private readonly date: string;

  constructor(level: OwnLevel) {
    this.id = level.id;
    this.date = level.date;
    this.history = signal(historyOf(level.plan));
    this.pointedAt = signal({ x: 0, y: level.plan.height - 1 });
  }

  change(plan: LevelPlan, subject?: string): void {
    this.advance(pushUndoState(this.history.value, plan, subject));
  }

  /** Takes up what another tab or an import has made of the level, as one step that can be undone. */
  follow({ plan }: OwnLevel): void {
    if (!isSameJson(plan, this.plan.peek()))
      this.history.value = pushUndoState(this.history.peek(), plan);
  }

  undo(): void {
    this.advance(undo(this.history.value));
  }

  redo(): void {
    this.advance(redo(this.history.value));
  }

  choose(changes: Partial<Brush>): void {
    this.cancelStroke();
    this.brush.value = { ...this.brush.value, ...changes };
  }

  /** Moves the cursor, and with it any stroke that is under way. */
  pointAt(wanted: Cell): void {
    const cell = this.nearestOnBoard(wanted);
    if (!sameCell(cell, this.pointedAt.value)) this.pointedAt.value = cell;
    const stroke = this.stroke.value;
    if (!stroke || sameCell(endsOf(stroke)[1], cell)) return;
    this.stroke.value = { ...stroke, points: [...stroke.points, cell] };
  }

  /** Moves the cursor, and brings it into view. */
  seek(cell: Cell): void {
    this.pointAt(cell);
    this.scrollTarget.value = { ...this.cursor.value };
  }

  /** If a portal there leads nowhere, the next tap is for it. */
  choosePortal(cell: Cell): void {
    const tool = unlinkedKindAt(this.plan.value, cell);
    if (!tool) return;
    this.chosenPortal.value = cell;
    this.choose({ tool });
  }

  beginStroke(tool: Tool = this.brush.value.tool): void {
    this.stroke.value = {
      ...this.brush.value,
      tool,
      points: [this.cursor.value],
      chosenPortal: this.chosenPortal.value,
    };
  }

  endStroke(): void {
    const stroke = this.stroke.value;
    if (!stroke) return;
    this.cancelStroke();
    try {
      this.change(applyStroke(this.plan.value, stroke));
      const [, end] = endsOf(stroke);
      if (unlinkedKindAt(this.plan.value, end)) this.chosenPortal.value = end;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.actionError.value = error.message;
    }
  }

  cancelStroke(): void {
    this.stroke.value = null;
    this.actionError.value = "";
  }

  private advance(history: UndoHistory<LevelPlan>): void {
    this.cancelStroke();
    if (history === this.history.value) return;
    this.history.value = history;
    saveLevel({ id: this.id, date: this.date, plan: history.present });
  }

  private nearestOnBoard({ x, y }: Cell): Cell {
    const { width, height } = this.plan.value;
    return { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
  }
}

/** What came of loading a level's own twist in the sandbox, which the first call begins. */
export function inspectionOfCarried(twist: CarriedTwist): Inspection {
  return inspectionOfFile(`${twist.file}\n${twist.source}`, twist);
}

/** A failure that is not the twist's fault, such as a lost connection, does not forbid another try. */
function loadingProblems(twist: CarriedTwist): LevelDiagnostic[] {
  const loaded = inspectionOfCarried(twist);
  if (!(loaded instanceof Error)) return [];
  const severity = loaded instanceof InputError ? "error" : "warning";
  return [{ severity, message: `A twist did not load. ${loaded.message}`, cells: [] }];
}

const editors = new Map<string, EditorState>();

/** Editor states outlive the screen, so that a test play costs no undo history. */
export function editorStateOf(level: OwnLevel): EditorState {
  const editor = editors.get(level.id) ?? new EditorState(level);
  editors.set(level.id, editor);
  return editor;
}
