import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../../engine/input-error.ts";
import { findErrors } from "../../levels/level-errors.ts";
import { readLevelFile } from "../../levels/level-file.ts";
import { DEFAULT_LEVEL_NAME, LEVEL_LIMITS } from "../../levels/level-plan.ts";
import { go } from "../route.ts";
import { FilePicker, useFileDrop } from "../sharing/FilePicker.tsx";
import { readTextFile } from "../sharing/files.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { useWindowEvent } from "../ui/hooks.ts";
import * as shelf from "./shelf.ts";

/**
 * Puts a level's or a campaign's text on the shelf, and returns the page that shows it.
 * @throws An `InputError` that says where the text is wrong.
 */
export function shelve(text: string, fileName?: string): string {
  const { kind, name, plans } = readLevelFile(text);
  // Some formats have no place for a name.
  const fallback = fileName
    ?.replace(/\.\w+$/, "")
    .slice(0, LEVEL_LIMITS.nameLength)
    .trim();
  const isNameless = kind === "level" && name === DEFAULT_LEVEL_NAME;
  const levels = shelf.adoptLevels(
    isNameless && fallback ? plans.map((plan) => ({ ...plan, name: fallback })) : plans,
  );
  if (kind === "level" && levels[0]) return shelf.editorHash(levels[0]);

  const ids = levels.map(({ id }) => id).join();
  const known = shelf.ownCampaigns
    .peek()
    .find((one) => one.name === name && one.levels.join() === ids);
  const campaign = known ?? shelf.addCampaign(name, levels);
  // Whoever is sent a campaign has come to play it, unless it needs mending first.
  const isPlayable = plans.every((plan) => findErrors(plan).length === 0);
  return isPlayable ? shelf.playCampaignHash(campaign) : shelf.campaignHash(campaign);
}

/** A button to open a file, and a page that takes one that is dropped or pasted. */
export function OpenLevels(): JSX.Element {
  const [problem, setProblem] = useState<string | null>(null);
  const open = async (text: string | Promise<string>, fileName?: string): Promise<void> => {
    try {
      go(shelve(await text, fileName));
    } catch (error) {
      setProblem(messageOf(error));
    }
  };
  const openFile = (file: File): void =>
    void open(readTextFile(file, LEVEL_LIMITS.textLength, "a level file"), file.name);

  useFileDrop(openFile);
  useWindowEvent("paste", ({ target, clipboardData }) => {
    if (!clipboardData || (target instanceof Element && target.closest("input, textarea"))) return;
    const [file] = clipboardData.files;
    const text = clipboardData.getData("text");
    if (file) openFile(file);
    else if (text.trim() !== "") void open(text);
  });

  return (
    <>
      <FilePicker label="Open a file" onFile={openFile} />
      {problem !== null && (
        <Dialog title="That can't be opened" onClose={() => setProblem(null)}>
          <p class="error" role="alert">
            {problem}
          </p>
        </Dialog>
      )}
    </>
  );
}
