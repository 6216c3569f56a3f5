import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { whyNoRequest } from "../../../battlesnake/requests.ts";
import type { Answer } from "../../../bot-api/answer.ts";
import type { CellKind, Turn } from "../../../engine/types.ts";
import { looksLikeBattlesnake } from "../../../sandbox/guess-language.ts";
import { type Language, languageOf } from "../../../sandbox/languages.ts";
import { counted } from "../../../util/text.ts";
import type { OwnBot } from "../../lib/db/database.ts";
import { describeRequest, describeTurn } from "./describe-turn.ts";
import { FaultText } from "./FaultText.tsx";
import { addTest } from "./keep-test.ts";
import { LogText } from "./LogText.tsx";
import { sourceOf, type WorkshopRun } from "./runs.ts";
import { showTab } from "./workshop-state.ts";
import "../../lib/ui/progress.css";

/** What the bot saw at the turn that is shown, and what it made of that. */
export function TurnPanel({ run, bot }: { run: WorkshopRun; bot: OwnBot }): JSX.Element {
  const { playback, answers, seat } = run;
  const step = playback.turn.value;
  const { timeline } = playback;
  const turn = timeline.gameAt(step).observe(seat);
  const answer = answers[step];
  // A game from an event may have been played by a bot in the other language.
  const played = run.players[seat]?.bot;
  const language = languageOf(played?.kind === "sandboxed" ? played.file : "");
  const ending = step === timeline.turns ? run.endAnswer : undefined;
  const told = (): string =>
    looksLikeBattlesnake(sourceOf(run) ?? "") && whyNoRequest(turn) === null
      ? describeRequest(turn, run.names)
      : describeTurn(turn, language);

  const keep = (): void => {
    playback.pause();
    const game = timeline.gameAt(playback.turn.peek());
    const { mode, position, seed, twists } = timeline.setup;
    const mix = twists ? ` with ${counted(twists.infos().length, "twist")}` : "";
    const name = `${mode.title}${mix}, ${position ? "pasted" : `seed ${seed}`}, turn ${game.turn}`;
    addTest(bot, { name, game: game.save(), seat, accept: [] });
    showTab("Tests");
  };

  return (
    <div class="turn-panel">
      <ViewGrid turn={turn} />
      <dl>
        <dt>Saw</dt>
        <dd>
          <code>{turn.view.ahead}</code> ahead, <code>{turn.view.left}</code> to the left,{" "}
          <code>{turn.view.right}</code> to the right, heading <code>{turn.you.heading}</code>
        </dd>
        {answer ? (
          <AnswerRows answer={answer} source={sourceOf(run)} language={language} />
        ) : (
          <>
            <dt>Answered</dt>
            <dd class="faint">
              It was not asked: {turn.you.alive ? "the game ends here" : "it is dead"}.
            </dd>
          </>
        )}
        {ending && (ending.log ?? ending.fault) && (
          <>
            <dt>In end</dt>
            <dd>
              {ending.log && <LogText log={ending.log} language={language} />}
              {ending.fault && <FaultText {...ending} source={sourceOf(run)} />}
            </dd>
          </>
        )}
      </dl>
      <div class="turn-actions">
        <button class="button" disabled={!answer} onClick={keep}>
          Keep this turn as a test
        </button>
      </div>
      <WholeTurn describe={told} />
    </div>
  );
}

interface AnswerRowsProps {
  answer: Answer;
  source?: string;
  language: Language;
}

function AnswerRows({ answer, source, language }: AnswerRowsProps): JSX.Element {
  const { move, log, marks = [], budget } = answer;
  return (
    <>
      <dt>Answered</dt>
      <dd>{move ? <code>{move}</code> : <FaultText {...answer} source={source} />}</dd>
      {budget && (
        <>
          <dt>Budget</dt>
          <dd class="budget">
            <progress aria-label="Budget used" value={budget.used} max={budget.available} />
            {budget.used.toFixed(1)} of {budget.available.toFixed(0)}
          </dd>
        </>
      )}
      <dt>Logged</dt>
      <dd>
        <LogText log={log} language={language} />
      </dd>
      {marks.length > 0 && (
        <>
          <dt>Marked</dt>
          <dd>{marks.map(({ x, y, label }) => `(${x}, ${y}) ${label}`.trim()).join(", ")}</dd>
        </>
      )}
    </>
  );
}

const GLYPHS: Record<CellKind, string> = {
  wall: "",
  snake: "×",
  self: "•",
  hazard: "!",
  portal: "◎",
  food: "●",
  boost: "»",
  item: "◆",
  empty: "",
};

/** The view as the bot has it, with its head at the bottom. */
function ViewGrid({ turn: { view } }: { turn: Turn }): JSX.Element {
  const head = view.cells.length - (view.width + 1) / 2;
  return (
    <div
      class="view-grid"
      role="img"
      aria-label="The view, with the head at the bottom"
      style={{ "--across": view.width }}
    >
      {view.cells.map(({ x, y, kind }, index) => (
        <span key={index} data-kind={kind} title={`view.cells[${index}]: ${kind} at (${x}, ${y})`}>
          {index === head ? "▲" : GLYPHS[kind]}
        </span>
      ))}
    </div>
  );
}

/** It is written out only while it is open, since a game that plays would do that at every step. */
function WholeTurn({ describe }: { describe: () => string }): JSX.Element {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <details onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>Everything that it was told</summary>
      {isOpen && <pre>{describe()}</pre>}
    </details>
  );
}
