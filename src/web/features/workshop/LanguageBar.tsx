import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Language, LANGUAGE_NAMES, LANGUAGES } from "../../../sandbox/languages.ts";
import { itemAt } from "../../../util/lists.ts";
import type { OwnBot } from "../../lib/db/database.ts";
import { fileOf, languageOfBot } from "../../lib/db/own-bots.ts";
import { Dialog } from "../../lib/ui/Dialog.tsx";
import { Segmented } from "../../lib/ui/Segmented.tsx";
import {
  changeLanguage,
  foreignLanguageOf,
  isUntouched,
  moveForeignText,
} from "./change-language.ts";
import { rerun } from "./runs.ts";
import { lesson } from "./workshop-state.ts";

/** Above the code: the name of its file, and its language. */
export function LanguageBar({ bot }: { bot: OwnBot }): JSX.Element {
  const [wanted, setWanted] = useState<Language | null>(null);
  const own = languageOfBot(bot);
  const change = (language: Language): void => {
    changeLanguage(bot, language);
    rerun();
  };
  const choose = (language: Language): void =>
    lesson.value || isUntouched(bot) ? change(language) : setWanted(language);

  return (
    <div class="language-bar">
      <bdi>{fileOf(bot)}</bdi>
      <Segmented
        label="Language"
        choices={LANGUAGES.map((one) => LANGUAGE_NAMES[one])}
        chosen={LANGUAGES.indexOf(own)}
        onChoose={(index) => choose(itemAt(LANGUAGES, index))}
      />
      {wanted && (
        <Dialog title={`Start a ${LANGUAGE_NAMES[wanted]} bot?`} onClose={() => setWanted(null)}>
          <p>
            “<bdi>{bot.name}</bdi>” is written in {LANGUAGE_NAMES[own]}. It stays in your list of
            bots, as it is.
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
export function ForeignCodeNotice({ bot }: { bot: OwnBot }): JSX.Element {
  const foreign = foreignLanguageOf(bot);
  const move = (language: Language): void => {
    moveForeignText(bot, language);
    rerun();
  };
  return (
    <div role="status">
      {foreign && (
        <p class="foreign-code">
          This looks like {LANGUAGE_NAMES[foreign]}, but the bot is in{" "}
          {LANGUAGE_NAMES[languageOfBot(bot)]}.{" "}
          <button class="link" onClick={() => move(foreign)}>
            Move the code to a {LANGUAGE_NAMES[foreign]} bot
          </button>
        </p>
      )}
    </div>
  );
}
