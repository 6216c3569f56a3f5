/** Undo and redo, of whole states. */

export const MAX_UNDOS = 500;

export interface UndoHistory<State> {
  readonly past: readonly State[];
  readonly present: State;
  /** The next one first. */
  readonly future: readonly State[];
  /** What the last change was about, if more of the same may join it. */
  readonly subject?: string;
}

export function historyOf<State>(present: State): UndoHistory<State> {
  return { past: [], present, future: [] };
}

/** Changes in a row that have one subject, such as the letters of a name, make one step. */
export function pushUndoState<State>(
  history: UndoHistory<State>,
  present: State,
  subject?: string,
): UndoHistory<State> {
  if (present === history.present) return history;
  const joins = subject !== undefined && subject === history.subject;
  const past = joins ? history.past : [...history.past, history.present].slice(-MAX_UNDOS);
  return { past, present, future: [], subject };
}

export function undo<State>(history: UndoHistory<State>): UndoHistory<State> {
  const { past, present, future } = history;
  const last = past.at(-1);
  if (last === undefined) return history;
  return { past: past.slice(0, -1), present: last, future: [present, ...future] };
}

export function redo<State>(history: UndoHistory<State>): UndoHistory<State> {
  const [next, ...future] = history.future;
  if (next === undefined) return history;
  return { past: [...history.past, history.present], present: next, future };
}
