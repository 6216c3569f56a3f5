import type { JSX } from "preact";
import { listOf } from "../../../engine/lists.ts";
import type { Mode } from "../../../modes/mode.ts";
import { type Choices, nameOf, PERSON } from "../../play/choices.ts";
import { Keys } from "../../ui/Keys.tsx";

/** The rules and the controls, for the options and the people that have been chosen. */
export function Briefing({ mode, choices }: { mode: Mode; choices: Choices }): JSX.Element {
  const people = choices.seats.filter((holder) => holder === PERSON).length;
  const defaults = Object.entries(mode.options).map(([name, one]) => [name, one.default] as const);
  const sentences = mode.presentation.summary({
    ...Object.fromEntries(defaults),
    ...choices.options,
  });
  return (
    <div class="briefing">
      <section>
        <h2>Rules</h2>
        <ul>
          {sentences.map((sentence) => (
            <li key={sentence}>{sentence}</li>
          ))}
        </ul>
      </section>
      <section>
        <h2>Controls</h2>
        <dl>
          {listOf(people, (person) => (
            <div key={person}>
              <dt>{people === 1 ? "Steer" : <bdi>{nameOf(person)}</bdi>}</dt>
              <dd>
                <Keys person={person} people={people} />
              </dd>
            </div>
          ))}
          <div>
            <dt>Pause</dt>
            <dd>
              <kbd>Esc</kbd> or <kbd>{mode.presentation.spamming ? "P" : "Space"}</kbd>
            </dd>
          </div>
        </dl>
      </section>
    </div>
  );
}
