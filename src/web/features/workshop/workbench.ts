/** What the Workshop's parts are told of the page that they are on: that of bots, or of twists. */
import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { OwnCode } from "../../lib/db/database.ts";
import type { CodeList } from "./code-list.ts";

export interface Workbench {
  readonly list: CodeList;
  /** Tries the open bot or twist, after a change of it, of the setup, or of its whole text. */
  readonly rerun: () => void;
  readonly runWithSeed: (seed: number) => void;
}

export const WorkbenchContext = createContext<Workbench | null>(null);

export function useWorkbench(): Workbench {
  const workbench = useContext(WorkbenchContext);
  if (!workbench) throw new Error("This part belongs inside the Workshop.");
  return workbench;
}

/** A line of the open code that the editor is to go to. */
export const lineToReveal = signal<{ line: number } | null>(null);

/** The text that it replaces is kept as a version. */
export function runWithSource({ list, rerun }: Workbench, item: OwnCode, source: string): void {
  list.store.keepVersion(item);
  list.store.change(item, { source });
  rerun();
}
