import type { JSX } from "preact";
import { listOf } from "../../../engine/lists.ts";
import type { Mode } from "../../../modes/mode.ts";
import { isTouchScreen } from "../../appearance.ts";
import { gamepadOwners, gamepads, ownerOf } from "../../input/gamepad-seats.ts";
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
        <Controls people={people} spams={mode.presentation.spamming === true} />
      </section>
    </div>
  );
}

function Controls({ people, spams }: { people: number; spams: boolean }): JSX.Element {
  if (isTouchScreen.value && people < 2) return <p>Swipe anywhere to steer.</p>;
  return (
    <dl>
      {listOf(people, (person) => (
        <div key={person}>
          <dt>{people === 1 ? "Steer" : <bdi>{nameOf(person)}</bdi>}</dt>
          <dd>
            <Keys person={person} people={people} />
          </dd>
        </div>
      ))}
      {people > 1 &&
        gamepads.value.map((pad) => <GamepadOwner key={pad} pad={pad} people={people} />)}
      <div>
        <dt>Pause</dt>
        <dd>
          <kbd>Esc</kbd> or <kbd>{spams ? "P" : "Space"}</kbd>
        </dd>
      </div>
      <div>
        <dt>Mute</dt>
        <dd>
          <kbd>M</kbd>
        </dd>
      </div>
    </dl>
  );
}

function GamepadOwner({ pad, people }: { pad: number; people: number }): JSX.Element {
  return (
    <div>
      <dt>Pad {pad + 1}</dt>
      <dd>
        <select
          aria-label={`Who has gamepad ${pad + 1}`}
          value={ownerOf(pad, people)}
          onChange={({ currentTarget: { value } }) =>
            (gamepadOwners.value = { ...gamepadOwners.value, [pad]: Number(value) })
          }
        >
          {listOf(people, (person) => (
            <option key={person} value={person}>
              {nameOf(person)}
            </option>
          ))}
        </select>
      </dd>
    </div>
  );
}
