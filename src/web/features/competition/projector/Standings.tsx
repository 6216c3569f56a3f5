import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { LadderStanding } from "../../../../protocol/competition/public.ts";
import { reducedMotion } from "../../../lib/ui/appearance.ts";
import { useTick } from "../../../lib/ui/use-tick.ts";
import { FittedName } from "../shared/FittedName.tsx";
import "./standings.css";

const MIN_ROWS = 7;
const MAX_ROWS = 13;
/** In a larger room these stay, and everyone else takes turns in the rows below them. */
const LEADERS = 8;
const PAGE_ROWS = MAX_ROWS - LEADERS;
/** Results come so fast that rows which followed each one would never stand still to be read. */
const REFRESH_MS = 2500;
const REFRESHES_PER_PAGE = 2;
const GLIDE = { duration: 700, easing: "ease-in-out" };

export function Standings({ standings }: { standings: readonly LadderStanding[] }): JSX.Element {
  const refreshes = useTick(REFRESH_MS);
  const ranked = useMemo(
    () => standings.map((standing, index) => ({ standing, rank: index + 1 })),
    [refreshes],
  );
  const isPaged = ranked.length > MAX_ROWS;
  const page = isPaged
    ? Math.floor(refreshes / REFRESHES_PER_PAGE) % Math.ceil((ranked.length - LEADERS) / PAGE_ROWS)
    : 0;
  const from = LEADERS + page * PAGE_ROWS;
  const shown = [...ranked.slice(0, LEADERS), ...ranked.slice(from, from + PAGE_ROWS)];
  const rows = Math.max(MIN_ROWS, Math.min(MAX_ROWS, ranked.length));
  return (
    <ol class="standings-board" aria-label="Standings" style={{ "--rows": rows }}>
      {shown.map(({ standing, rank }, row) => (
        <Row
          key={standing.id}
          standing={standing}
          rank={rank}
          row={row}
          isPaged={isPaged && row >= LEADERS}
        />
      ))}
    </ol>
  );
}

interface RowProps {
  standing: LadderStanding;
  rank: number;
  row: number;
  isPaged: boolean;
}

function Row({ standing, rank, row, isPaged }: RowProps): JSX.Element {
  const element = useRef<HTMLLIElement>(null);
  const lastRow = useRef(row);
  // A CSS transition would be cut short, since a row that changes rank is moved in the document.
  useLayoutEffect(() => {
    const climbed = lastRow.current - row;
    lastRow.current = row;
    if (climbed === 0 || isPaged || reducedMotion.peek()) return;
    element.current?.animate({ translate: [`0 ${climbed * 100}%`, "0 0"] }, GLIDE);
  }, [row]);
  return (
    <li
      ref={element}
      data-place={standing.isProvisional ? undefined : rank}
      class={isPaged ? "paged" : ""}
    >
      <div>
        <b>{rank}</b>
        <p>
          <FittedName name={standing.name} />
        </p>
        <span>
          {standing.games === 0 ? "new" : standing.points}
          <small>
            {standing.isProvisional ? "provisional" : standing.isBenchmark && "built in"}
          </small>
        </span>
      </div>
    </li>
  );
}
