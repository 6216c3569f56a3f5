import { signal } from "@preact/signals";

/** What draws twists. It is no part of the first download, and null until it has been fetched. */
export const twistView = signal<typeof import("./twist-view.ts") | null>(null);

/** A board fetches it for itself, and is bare meanwhile. Await this before a game's clock starts. */
export async function loadTwistView(): Promise<void> {
  twistView.value = await import("./twist-view.ts");
}
