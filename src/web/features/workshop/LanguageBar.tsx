import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Language, LANGUAGE_NAMES, LANGUAGES } from "../../../sandbox/languages.ts";
import { itemAt } from "../../../util/lists.ts";
import type { OwnCode } from "../../lib/db/database.ts";
import { fileOf, languageOfOwn } from "../../lib/db/own-bots.ts";
import { Dialog } from "../../lib/ui/Dialog.tsx";
import { Segmented } from "../../lib/ui/Segmented.tsx";
import {
  changeLanguage,
  foreignLanguageOf,
  isUntouched,
  moveForeignText,
} from "./change-language.ts";
import { useWorkbench } from "./workbench.ts";

/** Above the code: the name of its file, and its language. */
export function LanguageBar({ item }: { item: OwnCode }): JSX.Element {
  const { list, rerun } = useWorkbench();
  const [wanted, setWanted] = useState<Language | null>(null);
  const own = languageOfOwn(item);
  const change = (language: Language): void => {
    changeLanguage(list, item, language);
    rerun();
  };
  const choose = (language: Language): void =>
    list.task.value || isUntouched(list, item) ? change(language) : setWanted(language);

  return (
    <div class="language-bar">
      <bdi>{fileOf(item)}</bdi>
      <Segmented
        label="Language"
        choices={LANGUAGES.map((one) => LANGUAGE_NAMES[one])}
        chosen={LANGUAGES.indexOf(own)}
        onChoose={(index) => choose(itemAt(LANGUAGES, index))}
      />
      {wanted && (
        <Dialog
          title={`Start a ${LANGUAGE_NAMES[wanted]} ${list.kind}?`}
          onClose={() => setWanted(null)}
        >
          <p>
            “<bdi>{item.name}</bdi>” is written in {LANGUAGE_NAMES[own]}. It stays in your list of{" "}
            {list.kind}s, as it is.
          </p>
          <form class="button-row" method="dialog">
            <button class="button">Cancel</button>
            <button class="button primary" autofocus onClick={() => change(wanted)}>
              Start it
            </button>
          </form>
        </Dialog>
      )}
    </div>
  );
}

/** Shows while the editor holds code of the other language. */
export function ForeignCodeNotice({ item }: { item: OwnCode }): JSX.Element {
  const { list, rerun } = useWorkbench();
  const foreign = foreignLanguageOf(item);
  const move = (language: Language): void => {
    moveForeignText(list, item, language);
    rerun();
  };
  return (
    <div role="status">
      {foreign && (
        <p class="foreign-code">
          This looks like {LANGUAGE_NAMES[foreign]}, but the {list.kind} is in{" "}
          {LANGUAGE_NAMES[languageOfOwn(item)]}.{" "}
          <button class="link" onClick={() => move(foreign)}>
            Move the code to a {LANGUAGE_NAMES[foreign]} {list.kind}
          </button>
        </p>
      )}
    </div>
  );
}
