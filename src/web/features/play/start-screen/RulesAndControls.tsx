import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { ResolvedSetup } from "../../../../game/resolved-setup.ts";
import { summariseRules } from "../../../../game/rules-summary.ts";
import type { Mode } from "../../../../modes/mode.ts";
import { listOf } from "../../../../util/lists.ts";
import { gamepads } from "../../../lib/input/gamepad-seats.ts";
import { MUTE_KEY, steeringOf } from "../../../lib/input/keys.ts";
import { isTouchScreen } from "../../../lib/ui/appearance.ts";
import { lazyModule } from "../../../lib/ui/lazy-module.ts";
import { KeyCaps } from "../controls/KeyCaps.tsx";
import { type Choices, nameOf, PERSON } from "../game/choices.ts";
import { useTwistsForm } from "./use-twists-form.ts";

const useGamepadOwner = lazyModule(() => import("./GamepadOwner.tsx"));

interface RulesAndControlsProps {
  mode: Mode;
  choices: Choices;
  /** The latest that could be played. */
  setup?: ResolvedSetup;
}

/** The rules and the controls, for the board, the options and the people that have been chosen. */
export function RulesAndControls({ mode, choices, setup }: RulesAndControlsProps): JSX.Element {
  const people = choices.seats.filter((seatChoice) => seatChoice === PERSON).length;
  const sentences = useMemo(() => (setup ? summariseRules(setup) : []), [setup]);
  const twists = useTwistsForm(setup?.twists !== undefined);
  return (
    <div class="rules-and-controls">
      <section>
        <h2>Rules</h2>
        {setup && twists && twists !== "failed" && <twists.TwistRules setup={setup} />}
        <ul>
          {sentences.map((sentence) => (
            <li key={sentence}>{sentence}</li>
          ))}
        </ul>
      </section>
      <section>
        <h2>Controls</h2>
        <Controls people={people} pressesMakeSteps={mode.presentation.stepsOnKey === true} />
      </section>
    </div>
  );
}

function Controls({
  people,
  pressesMakeSteps,
}: {
  people: number;
  pressesMakeSteps: boolean;
}): JSX.Element {
  const pads = people > 1 ? gamepads.value : [];
  const code = useGamepadOwner(pads.length > 0);
  if (isTouchScreen.value && people < 2) return <p>Swipe anywhere to steer.</p>;
  const isTouch = isTouchScreen.value;
  return (
    <dl>
      {listOf(people, (person) => (
        <div key={person}>
          <dt>{people === 1 ? "Steer" : <bdi>{nameOf(person)}</bdi>}</dt>
          <dd>
            {isTouch && person === 0 ? (
              "Swipe anywhere"
            ) : (
              <>
                {isTouch && "Needs a gamepad, or a keyboard: "}
                <KeyCaps person={person} people={people} />
              </>
            )}
          </dd>
        </div>
      ))}
      {code &&
        code !== "failed" &&
        pads.map((pad) => <code.GamepadOwner key={pad} pad={pad} people={people} />)}
      {!isTouch && (
        <div>
          <dt>Pause</dt>
          <dd>
            <kbd>Esc</kbd>
            {!(pressesMakeSteps && steeringOf("KeyP", people)) && (
              <>
                {" "}
                or <kbd>{pressesMakeSteps ? "P" : "Space"}</kbd>
              </>
            )}
          </dd>
        </div>
      )}
      {!isTouch && !steeringOf(MUTE_KEY, people) && (
        <div>
          <dt>Mute</dt>
          <dd>
            <kbd>M</kbd>
          </dd>
        </div>
      )}
    </dl>
  );
}
