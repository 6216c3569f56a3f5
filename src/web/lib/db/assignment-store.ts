/** The assignments that have been opened in this browser, and those that are being written. */
import { signal } from "@preact/signals";
import { notify } from "../browser/notices.ts";
import type { StoredAssignment } from "./database.ts";
import { newItem } from "./stored-items.ts";
import { WriteBehind } from "./write-behind.ts";

export const storedAssignments = signal<readonly StoredAssignment[]>([]);

export const assignmentStore = new WriteBehind({
  name: "assignments",
  lists: { assignments: storedAssignments },
  rescue({ store, item }) {
    if (!item.isDraft) return null;
    notify("Another tab had changed this assignment too. Its version is kept as another draft.");
    return { store, item: { ...item, ...newItem() } };
  },
});

export function saveAssignment(item: StoredAssignment): void {
  assignmentStore.put({ store: "assignments", item });
}

export function removeAssignment(id: string): void {
  const item = storedAssignments.peek().find((one) => one.id === id);
  if (item) assignmentStore.delete({ store: "assignments", item });
}
