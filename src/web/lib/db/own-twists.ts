/** The player's twists and their versions. Like levels, they are the browser's, and no entry's. */
import { batch, signal } from "@preact/signals";
import type { TwistFile } from "../../../game/twists/twist-program.ts";
import { languageOf, SOURCE_EXTENSION } from "../../../sandbox/languages.ts";
import { type CodeStore, createCodeStore } from "./code-store.ts";
import type { OwnTwist, TwistVersion } from "./database.ts";
import { fileOf, languageOfOwn } from "./own-bots.ts";
import { WriteBehind } from "./write-behind.ts";

export type TwistSource = Pick<TwistFile, "file" | "source">;

/** It is empty until `twistStore.read()`, and from then on follows other tabs too. */
export const ownTwists = signal<readonly OwnTwist[]>([]);
export const twistVersions = signal<readonly TwistVersion[]>([]);

export const twistStore = new WriteBehind({
  name: "twists",
  lists: { twists: ownTwists, twistVersions },
  rescue(theirs) {
    const item = theirs.store === "twists" && twistCode.missingVersion(theirs.item);
    return item ? { store: "twistVersions", item } : null;
  },
});

export const twistCode: CodeStore<TwistVersion> = createCodeStore("twist", {
  items: ownTwists,
  versions: twistVersions,
  put: (item, before) => twistStore.put({ store: "twists", item }, before),
  putVersion: (item) => twistStore.put({ store: "twistVersions", item }),
});

export function fileOfTwist(twist: Pick<OwnTwist, "name" | "source" | "language">): TwistSource {
  return { file: fileOf(twist), source: twist.source };
}

/** The player's twist that has this very text, whatever its name is. */
export function ownTwistWith({ file, source }: TwistSource): OwnTwist | undefined {
  return ownTwists.value.find(
    (own) => own.source === source && languageOfOwn(own) === languageOf(file),
  );
}

/** Makes a twist from a file or a link the player's own, unless they have it. It replaces nothing. */
export async function keepTwist({ file, source }: TwistSource): Promise<OwnTwist> {
  await twistStore.read();
  const name = file.replace(/^.*[/\\]/, "").replace(SOURCE_EXTENSION, "");
  return (
    ownTwistWith({ file, source }) ?? twistCode.add({ name, source, language: languageOf(file) })
  );
}

export function removeTwist(twist: OwnTwist): void {
  batch(() => {
    for (const item of twistCode.versionsOf(twist)) {
      twistStore.delete({ store: "twistVersions", item });
    }
    twistStore.delete({ store: "twists", item: twist });
  });
}

/** Opens it in the Workshop. */
export function twistEditorHash({ id }: Pick<OwnTwist, "id">): string {
  return `#/workshop/twists?open=${encodeURIComponent(id)}`;
}
