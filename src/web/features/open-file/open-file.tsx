/** Opens a file or a pasted text on the screen that it belongs to, wherever it arrives. */
import { render } from "preact";
import { MAX_ASSIGNMENT_BYTES } from "../../../assignments/identify.ts";
import { MAX_GAME_FILE_LENGTH } from "../../../battlesnake/game-file.ts";
import { LEVEL_LIMITS } from "../../../levels/level-limits.ts";
import { type Language, languageOf, SOURCE_EXTENSION } from "../../../sandbox/languages.ts";
import { LIMITS } from "../../../sandbox/limits.ts";
import { decodeText } from "../../../util/decode-text.ts";
import { messageOf } from "../../../util/errors.ts";
import { linesOf } from "../../../util/text.ts";
import { guessLanguage } from "../../../sandbox/guess-language.ts";
import { readChosenFile } from "../../lib/browser/files.ts";
import { go, route } from "../../lib/browser/route.ts";
import { unpack } from "../../lib/sharing/link-compression.ts";
import { Dialog } from "../../lib/ui/Dialog.tsx";
import { ErrorText } from "../../lib/ui/ErrorText.tsx";
import { leaveGame } from "../play/index.ts";
import {
  type FileKind,
  identifyFile,
  kindOfWhole,
  NOUNS,
  SHARED_LINK,
  TWIST_LINK,
} from "./identify-file.ts";

const SAMPLE_BYTES = 64 * 1024;

const MAX_BYTES: Record<FileKind, number> = {
  replay: MAX_GAME_FILE_LENGTH,
  level: LEVEL_LIMITS.textLength,
  bot: LIMITS.sourceBytes,
  twist: LIMITS.sourceBytes,
  assignment: MAX_ASSIGNMENT_BYTES,
  export: 256 * 1024 * 1024,
  link: 2 * 1024 * 1024,
};

/** What each page is for, by its path or the first part of that. */
const EXPECTED: Record<string, FileKind> = {
  replay: "replay",
  levels: "level",
  editor: "level",
  workshop: "bot",
  "workshop/twists": "twist",
  event: "bot",
  settings: "export",
};

/** Each reads the text, and gives the page that shows it. Its code is fetched only if it is needed. */
const OPENERS: Record<FileKind, (text: string, fileName?: string) => Promise<string>> = {
  async replay(text) {
    const { openReplayFile } = await import("../replay/index.ts");
    openReplayFile(text);
    return "#/replay";
  },
  async level(text, fileName) {
    const { importLevelText } = await import("../levels/index.ts");
    return importLevelText(text, fileName);
  },
  async bot(text, fileName) {
    const { importBotFile } = await import("../workshop/index.ts");
    await importBotFile(...codeIn(text, fileName));
    return route.peek().hash === "#/event" ? "#/event" : "#/workshop";
  },
  async twist(text, fileName) {
    const { importTwistFile } = await import("../workshop/index.ts");
    await importTwistFile(...codeIn(text, fileName));
    return "#/workshop/twists";
  },
  async assignment(text) {
    if (route.peek().hash === "#/assignment") {
      await (await import("../assignment-form/index.ts")).importDraft(text);
      return "#/assignment";
    }
    return (await import("../workshop/index.ts")).importAssignment(text);
  },
  async export(text) {
    const { importAndReport } = await import("../backup/index.ts");
    await importAndReport(text);
    return "#/settings";
  },
  async link(text) {
    const [twisted] = TWIST_LINK.exec(text) ?? [];
    if (twisted) return twisted.replace(/\s/g, "");
    const held = await unpack(SHARED_LINK.exec(text)?.[1] ?? "");
    if (text.includes("#/assignment?")) return OPENERS.assignment(held);
    return (text.includes("#/replay?") ? OPENERS.replay : OPENERS.level)(held);
  },
};

function codeIn(text: string, fileName = ""): [name: string, source: string, language?: Language] {
  const source = linesOf(text).join("\n");
  const language = SOURCE_EXTENSION.test(fileName) ? languageOf(fileName) : guessLanguage(source);
  return [fileName.replace(SOURCE_EXTENSION, ""), source, language ?? undefined];
}

/** Gives the page that shows it. @throws An `InputError` that says why it can't be opened. */
async function open(given: File | string): Promise<string> {
  const { path } = route.peek();
  const expected = EXPECTED[path.join("/")] ?? EXPECTED[path[0] ?? ""];
  if (typeof given === "string") {
    const kind = identifyFile({ start: given.slice(0, SAMPLE_BYTES) }, expected);
    return OPENERS[kindOfWhole(kind, given)](given);
  }
  const { name, type } = given;
  const start = decodeText(new Uint8Array(await given.slice(0, SAMPLE_BYTES).arrayBuffer()));
  const kind = identifyFile({ start, hasMore: given.size > SAMPLE_BYTES, name, type }, expected);
  const text = await readChosenFile(given, MAX_BYTES[kind], NOUNS[kind]);
  return OPENERS[kindOfWhole(kind, text)](text, name);
}

const dialogHost = document.body.appendChild(document.createElement("div"));
const closeDialog = (): void => render(null, dialogHost);
addEventListener("hashchange", closeDialog);

/** If it can't be opened, the screen stays as it was, and a dialog over it says why. */
export async function openOrExplain(given: File | string): Promise<void> {
  closeDialog();
  try {
    const hash = await open(given);
    leaveGame();
    if (hash !== route.peek().hash) go(hash);
  } catch (error) {
    render(
      <Dialog title="That can't be opened" onClose={closeDialog}>
        <ErrorText error={messageOf(error)} />
      </Dialog>,
      dialogHost,
    );
  }
}
