import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { counted } from "../../../engine/input-error.ts";
import { MODES } from "../../../modes/index.ts";
import { formatDuration } from "../../format.ts";
import type { SeatScore } from "../../storage/database.ts";
import { localScores, scoresRevision } from "../../storage/games.ts";
import { ScoreTable } from "../../ui/Leaderboard.tsx";
import { Page } from "../../ui/Page.tsx";
import { ScoreChart } from "./ScoreChart.tsx";
import "./history.css";

const PAGE_SIZE = 20;

/** The games played in this browser, mode by mode. */
export function History(): JSX.Element {
  const [scores, setScores] = useState<SeatScore[] | null>(null);
  const [chosen, setChosen] = useState<string | null>(null);
  useEffect(() => {
    void localScores().then((all) => setScores(oneForEachPerson(all)));
  }, [scoresRevision.value]);

  const modeId = chosen ?? scores?.at(-1)?.mode;
  const played = MODES.filter(({ id }) => scores?.some(({ mode }) => mode === id));
  return (
    <Page title="History" class="history">
      <header>
        <h1>History</h1>
        {played.length > 0 && (
          <select
            aria-label="Mode"
            value={modeId}
            onChange={(event) => setChosen(event.currentTarget.value)}
          >
            {played.map(({ id, title }) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
          </select>
        )}
      </header>
      {scores?.length === 0 && (
        <p class="lead">
          Your games will be here, each with its replay. <a href="#/">Play the first one.</a>
        </p>
      )}
      {scores && modeId && (
        <ModeHistory key={modeId} scores={scores.filter(({ mode }) => mode === modeId)} />
      )}
    </Page>
  );
}

/** People's scores, oldest first. A game that was only watched is there by its best bot. */
function oneForEachPerson(scores: SeatScore[]): SeatScore[] {
  const listed = new Set(scores.filter(({ human }) => human).map(({ id }) => id));
  return scores
    .sort((a, b) => b.score - a.score)
    .filter(({ id, human }) => human || (!listed.has(id) && listed.add(id)))
    .sort((a, b) => Date.parse(a.date) - Date.parse(b.date));
}

function ModeHistory({ scores }: { scores: SeatScore[] }): JSX.Element {
  const [shown, setShown] = useState(PAGE_SIZE);
  const own = scores.filter(({ human }) => human);
  const points = own.map(({ score }) => score);
  const best = points.reduce((a, b) => Math.max(a, b), -Infinity);
  const figures = {
    Games: own.length,
    Best: best,
    Average: (sum(points) / own.length).toFixed(1),
    "Time played": formatDuration(sum(own.map(({ durationMs }) => durationMs))),
  };
  const places = scores.map((row, index) => ({ row, place: index + 1 })).reverse();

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
