import { signal } from "@preact/signals";
import type { Scene } from "../board/scene.ts";
import { importWithRetry } from "../browser/import-with-retry.ts";

/** What draws twists. It is no part of the first download, and null until it has been fetched. */
export const twistView = signal<typeof import("./twist-view.ts") | null>(null);

/** A board fetches it for itself, and is bare meanwhile. Await this before a game's clock starts. */
export async function loadTwistView(): Promise<void> {
  twistView.value = await import("./twist-view.ts");
}

let loading: Promise<void> | undefined;

/** Whether a scene can't be drawn yet. What it needs is then on its way. */
export function awaitsTwistView({ itemStyles }: Scene): boolean {
  if (!itemStyles || twistView.peek()) return false;
  loading ??= importWithRetry(loadTwistView, () => undefined);
  return true;
}
