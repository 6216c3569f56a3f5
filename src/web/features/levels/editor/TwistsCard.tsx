import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { StoredTwist, TwistFile, TwistInfo } from "../../../../game/twists/twist-program.ts";
import { isSameTwist } from "../../../../levels/carried-twists.ts";
import type { CarriedTwist } from "../../../../levels/level-plan.ts";
import { asCarried } from "../../../../levels/twist-blocks.ts";
import { SOURCE_EXTENSION } from "../../../../sandbox/languages.ts";
import { MAX_TWISTS } from "../../../../twist-api/file-limits.ts";
import { isSameJson } from "../../../../util/same-json.ts";
import { go } from "../../../lib/browser/route.ts";
import { fileOfTwist, keepTwist, twistEditorHash } from "../../../lib/db/own-twists.ts";
import { readOwnTwists } from "../../../lib/twists/twist-choices.ts";
import { infoOf } from "../../../lib/twists/twist-words.ts";
import { TwistPicker } from "../../../lib/twists/TwistPicker.tsx";
import { Dialog } from "../../../lib/ui/Dialog.tsx";
import { ErrorText } from "../../../lib/ui/ErrorText.tsx";
import { type EditorState, inspectionOfCarried } from "./editor-state.ts";
import { withTwists, withUpdated } from "./level-twists.ts";

/** The level's twists, and the way to choose them. */
export function TwistsCard({ editor }: { editor: EditorState }): JSX.Element {
  const [isChoosing, setIsChoosing] = useState(false);
  const { twists = [], carried = [] } = editor.plan.value;
  return (
    <section class="card level-twists" aria-label="The level's twists">
      <header>
        <h2>Twists</h2>
        <button class="button" onClick={() => setIsChoosing(true)}>
          Choose twists
        </button>
      </header>
      <TwistList editor={editor} />
      {isChoosing && (
        <Dialog title="The level's twists" onClose={() => setIsChoosing(false)}>
          <Picker editor={editor} value={[...twists, ...carried.map(described)]} />
          <p class="faint">
            One of your own is copied into the level, and goes wherever that is shared.
          </p>
          <form method="dialog" class="button-row">
            <button class="button primary">Done</button>
          </form>
        </Dialog>
      )}
    </section>
  );
}

function Picker({
  editor,
  value,
}: {
  editor: EditorState;
  value: readonly StoredTwist[];
}): JSX.Element {
  const [problem, setProblem] = useState<string | null>(null);
  const choose = (chosen: StoredTwist[]): void => {
    const plan = withTwists(editor.plan.value, chosen);
    const fits = (plan.carried?.length ?? 0) <= MAX_TWISTS;
    setProblem(fits ? null : `A level carries at most ${MAX_TWISTS} twists of its own.`);
    if (fits && !isSameJson(plan, editor.plan.value)) editor.change(plan);
  };
  return (
    <>
      <TwistPicker value={value} onChange={choose} />
      <ErrorText error={problem} />
    </>
  );
}

function TwistList({ editor }: { editor: EditorState }): JSX.Element | null {
  const { twists = [], carried = [] } = editor.plan.value;
  if (twists.length + carried.length === 0) return null;
  return (
    <ul>
      {twists.map((id) => (
        <li key={id}>
          <NameAndSummary info={infoOf(id)} />
        </li>
      ))}
      {carried.map((twist, index) => (
        <li key={index}>
          <NameAndSummary info={described(twist)} />
          <CopyStatus editor={editor} twist={twist} />
        </li>
      ))}
    </ul>
  );
}

function NameAndSummary({ info }: { info: TwistInfo }): JSX.Element {
  return (
    <p>
      <bdi>{info.name}</bdi> <span dir="auto">{info.summary}</span>
    </p>
  );
}

/** How the level's copy stands to the Workshop's twist of the same name. */
function CopyStatus({
  editor,
  twist,
}: {
  editor: EditorState;
  twist: CarriedTwist;
}): JSX.Element | null {
  const files = readOwnTwists()?.map((own) => asCarried(fileOfTwist(own)));
  if (!files) return null;
  const isKept = files.some((file) => isSameTwist(file, twist));
  const nameOf = ({ file }: CarriedTwist): string => file.replace(SOURCE_EXTENSION, "");
  const fresh = isKept ? undefined : files.find((file) => nameOf(file) === nameOf(twist));
  const open = async (): Promise<void> => go(twistEditorHash(await keepTwist(twist)));
  if (fresh) {
    return (
      <div class="copy-status">
        <p role="status">
          Your “<bdi>{nameOf(fresh)}</bdi>” in the Workshop now differs from this level's copy.
        </p>
        <button
          class="button"
          onClick={() => editor.change(withUpdated(editor.plan.value, twist, fresh))}
        >
          Update the copy
        </button>
      </div>
    );
  }
  return (
    <div class="copy-status">
      <button class="button" onClick={() => void open()}>
        {isKept ? "Open in the Workshop" : "Copy to the Workshop"}
      </button>
    </div>
  );
}

const NO_ITEMS = {};

/** Until it has loaded, or if it doesn't, it goes by its file's name. */
function described(twist: CarriedTwist): TwistFile {
  const loaded = inspectionOfCarried(twist);
  if (loaded && !(loaded instanceof Error)) return loaded;
  return { ...twist, name: twist.file, summary: "", items: NO_ITEMS };
}
