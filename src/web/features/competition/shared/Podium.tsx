import type { JSX } from "preact";
import type { Final } from "../../../../protocol/competition/public.ts";
import { FittedName } from "./FittedName.tsx";
import "./podium.css";

const PLACES = [1, 2, 3];
const CROWN = "M4 30L1 8l12 9L24 1l11 16 12-9-3 22z";

/** It fills its parent. Third place rises first, and the winner last. */
export function Podium({ podium }: Pick<Final, "podium">): JSX.Element {
  return (
    <ol class="podium" aria-label="Podium">
      {PLACES.map((place) => {
        const holders = podium.filter((one) => one.place === place);
        if (holders.length === 0) return null;
        return (
          <li key={place} data-place={place}>
            <div class="podium-names">
              {place === 1 && (
                <svg viewBox="-1 -1 50 33" aria-hidden="true">
                  <path d={CROWN} />
                </svg>
              )}
              {holders.map(({ id, name }) => (
                <FittedName key={id} name={name} />
              ))}
            </div>
            <b>{place}</b>
          </li>
        );
      })}
    </ol>
  );
}
