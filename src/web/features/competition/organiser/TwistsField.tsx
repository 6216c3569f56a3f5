import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { TWIST_LIMITS } from "../../../../game/twists/limits.ts";
import { isTwistFile, type StoredTwist } from "../../../../game/twists/twist-program.ts";
import { SOURCE_EXTENSION } from "../../../../sandbox/languages.ts";
import { messageOf } from "../../../../util/errors.ts";
import { linesOf } from "../../../../util/text.ts";
import { readChosenFile } from "../../../lib/browser/files.ts";
import { FilePicker } from "../../../lib/sharing/FilePicker.tsx";
import { inspectTwist } from "../../../lib/twists/inspect-twist.ts";
import { inPlayingOrder } from "../../../lib/twists/twist-choices.ts";
import { TwistPicker } from "../../../lib/twists/TwistPicker.tsx";
import { TwistSummary } from "../../../lib/twists/TwistSummary.tsx";
import { ErrorText } from "../../../lib/ui/ErrorText.tsx";
import { TwistSourceButton } from "../shared/TwistSourceButton.tsx";

interface TwistsFieldProps {
  twists: readonly StoredTwist[];
  onChange: (twists: StoredTwist[]) => void;
  hasFood: boolean;
}

/** The event's twists: the tiles, and files of the organiser's own. */
export function TwistsField(props: TwistsFieldProps): JSX.Element {
  const { twists, onChange, hasFood } = props;
  const [opening, setOpening] = useState<string | null>(null);
  const [errorText, setErrorText] = useState<string | null>(null);
  // The picker keeps a tile for every file that it has had, and a replaced one must go.
  const [replaced, setReplaced] = useState(0);
  // Python takes a while to load, and tiles may be switched meanwhile.
  const latest = useRef(props);
  latest.current = props;

  const add = async (chosen: File): Promise<void> => {
    const file = chosen.name;
    if (!SOURCE_EXTENSION.test(file))
      throw new Error(`${file} is no twist: the name of one ends in .ts, .js or .py.`);
    const text = await readChosenFile(chosen, TWIST_LIMITS.sourceCharacters, "a twist");
    const twist = await inspectTwist({ file, source: linesOf(text).join("\n") });
    const present = latest.current.twists;
    const others = present.filter((one) => !isTwistFile(one) || one.file !== file);
    if (others.length < present.length) setReplaced((count) => count + 1);
    latest.current.onChange(inPlayingOrder([...others, twist]));
  };
  const open = (chosen: File): void => {
    setOpening(chosen.name);
    setErrorText(null);
    add(chosen)
      .catch((error: unknown) => setErrorText(messageOf(error)))
      .finally(() => setOpening(null));
  };
  const choose = (chosen: StoredTwist[]): void => {
    setErrorText(null);
    onChange(chosen);
  };

  return (
    <div class="host-stack">
      <h3>Twists</h3>
      <TwistPicker key={replaced} value={twists} onChange={choose} hasFood={hasFood} />
      <div class="host-buttons">
        <FilePicker label="Open a twist's file" onFile={open} />
        {twists.filter(isTwistFile).map((twist, index) => (
          <TwistSourceButton key={index} twist={twist} />
        ))}
        <span class="faint" role="status">
          {opening && `Loading ${opening}…`}
        </span>
      </div>
      <ErrorText error={errorText} />
      <TwistSummary twists={twists} hasFood={hasFood} />
    </div>
  );
}
