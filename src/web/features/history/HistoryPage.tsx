import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MODES } from "../../../modes/index.ts";
import { counted } from "../../../util/text.ts";
import type { SeatScore } from "../../lib/db/database.ts";
import { ScoreTable } from "../../lib/scores/ScoreTable.tsx";
import { categoryOf, DAILY, newestFirst } from "../../lib/scores/played-games.ts";
import { usePlayedGames } from "../../lib/scores/use-played-games.ts";
import { Icon } from "../../lib/ui/Icon.tsx";
import { Page } from "../../lib/ui/Page.tsx";
import { Select } from "../../lib/ui/Select.tsx";
import { formatDuration } from "../../lib/util/format.ts";
import { ScoreChart } from "./ScoreChart.tsx";
import "./history.css";

const PAGE_SIZE = 12;
/** No player's name is empty. */
const EVERYBODY = "";
const CATEGORIES = [...MODES, { id: DAILY, title: "Daily challenge" }];

/** These outlast the page, so that leaving a replay comes back to the same list. */
const chosenMode = signal<string | null>(null);
const chosenName = signal(EVERYBODY);

/** The games played in this browser, mode by mode. */
export function HistoryPage(): JSX.Element {
  const scores = usePlayedGames();

  const latest = scores?.at(-1);
  const modeId = chosenMode.value ?? (latest && categoryOf(latest));
  const played = CATEGORIES.filter(({ id }) => scores?.some((score) => categoryOf(score) === id));
  const ofMode = scores?.filter((score) => categoryOf(score) === modeId) ?? [];
  const names = [...new Set(ofMode.map(({ name }) => name))].sort((a, b) => a.localeCompare(b));
  const player =
    names.length > 1 && names.includes(chosenName.value) ? chosenName.value : EVERYBODY;
  return (
    <Page title="History" class="history">
      <header>
        <h1>History</h1>
        <div class="history-filters">
          {names.length > 1 && (
            <Select
              label="Player"
              value={player}
              options={[[EVERYBODY, "Everybody"], ...names.map((name) => [name, name] as const)]}
              onChoose={(name) => (chosenName.value = name)}
            />
          )}
          {played.length > 0 && (
            <Select
              label="Mode"
              value={modeId}
              options={played.map(({ id, title }) => [id, title])}
              onChoose={(id) => (chosenMode.value = id)}
            />
          )}
        </div>
      </header>
      {scores?.length === 0 && (
        <div class="card history-empty">
          <Icon name="chart" />
          <h2>No games yet</h2>
          <p class="lead">Your scores will be charted here, each with its replay.</p>
          <a class="button primary" href="#/">
            Play the first one
          </a>
        </div>
      )}
      {scores && modeId && (
        <ModeHistory
          key={`${modeId} ${player}`}
          scores={ofMode.filter(({ name }) => player === EVERYBODY || name === player)}
        />
      )}
    </Page>
  );
}

function ModeHistory({ scores }: { scores: SeatScore[] }): JSX.Element {
  const [shown, setShown] = useState(PAGE_SIZE);
  // A game that was taken over starts with points that are not the player's own.
  const own = scores.filter(({ board }) => board !== null);
  const points = own.map(({ score }) => score);
  const best = points.reduce((a, b) => Math.max(a, b), -Infinity);
  const figures = {
    [own.length < scores.length ? "Ranked games" : "Games"]: own.length,
    Best: best,
    Average: (sum(points) / own.length).toFixed(1),
    "Time played": formatDuration(sum(own.map(({ durationMs }) => durationMs))),
  };
  const places = newestFirst(
    // A daily game goes by the day of its challenge, whatever the time zone.
    scores.map((score) => (score.daily ? { ...score, date: `${score.daily}T12:00` } : score)),
  );

  return (
    <>
      {own.length > 0 && (
        <section class="card">
          <dl class="history-figures">
            {Object.entries(figures).map(([label, value]) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
          <ScoreChart
            scores={points}
            label={`A chart of ${counted(own.length, "score")}, the best ${best}`}
          />
        </section>
      )}
      <section class="card">
        <h2>Games</h2>
        <ScoreTable label="Games, newest first" places={places.slice(0, shown)} />
        {own.length < scores.length && (
          <p class="faint history-note">Unranked games are listed here, but not charted.</p>
        )}
        {shown < scores.length && (
          <button class="button" onClick={() => setShown(shown * 2)}>
            Show older games
          </button>
        )}
      </section>
    </>
  );
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
