import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Language, LANGUAGE_NAMES, LANGUAGES } from "../../../../sandbox/languages.ts";
import { itemAt } from "../../../../util/lists.ts";
import { Segmented } from "../../../lib/ui/Segmented.tsx";
import { useAction } from "../../../lib/ui/use-action.tsx";
import { sendChange } from "./organiser-api.ts";

/** The language that participants start in. A choice takes effect at once. */
export function FirstLanguage({ language }: { language: Language }): JSX.Element {
  const { run, isBusy, problem } = useAction();
  const [wanted, setWanted] = useState(language);
  const choose = (index: number): void => {
    const chosen = itemAt(LANGUAGES, index);
    setWanted(chosen);
    run(() => sendChange("PATCH", "/settings", { language: chosen }));
  };
  return (
    <div class="host-language">
      <Segmented
        label="Language"
        choices={LANGUAGES.map((one) => LANGUAGE_NAMES[one])}
        chosen={LANGUAGES.indexOf(isBusy ? wanted : language)}
        onChoose={choose}
      />
      <small class="faint">What people start in when they join. Anybody may change theirs.</small>
      {problem}
    </div>
  );
}
