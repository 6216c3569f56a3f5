import type { JSX } from "preact";
import { listOf } from "../../../../util/lists.ts";
import { gamepadOwners, ownerOf } from "../../../lib/input/gamepad-seats.ts";
import { nameOf } from "../game/choices.ts";

export function GamepadOwner({ pad, people }: { pad: number; people: number }): JSX.Element {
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
