import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { InputError } from "../../../engine/input-error.ts";
import type { Seed } from "../../../engine/random.ts";
import type { Mode } from "../../../modes/mode.ts";
import { boardKey } from "../../../replays/scores.ts";
import { type Choices, choicesFor, LONGEST_NAME, names, rename } from "../../play/choices.ts";
import { Match, type MatchPlan } from "../../play/match.ts";
import { participantsOf, planMatch } from "../../play/plan.ts";
import { useLeaderboard } from "../../storage/leaderboard.ts";
import { GameBoard } from "../../ui/GameBoard.tsx";
import { useFocus } from "../../ui/hooks.ts";
import { Leaderboard } from "../../ui/Leaderboard.tsx";
import { Page } from "../../ui/Page.tsx";
import { Briefing } from "./Briefing.tsx";
import { OptionsForm } from "./OptionsForm.tsx";
import { SeatsForm } from "./SeatsForm.tsx";
import "./start.css";

interface StartScreenProps {
  mode: Mode;
  seed: Seed | undefined;
  onPlay: (plan: MatchPlan) => void;
}

/** The plan, or why there can't be one, in the words of the form. */
function tryPlan(mode: Mode, choices: Choices, seed: Seed | undefined): MatchPlan | string {
  try {
    return planMatch(mode, choices, seed);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.message
      .replace(/options\.(\w+)/g, (_, name: string) => `“${mode.options[name]?.label ?? name}”`)
      .replace("null for", "empty for");
  }
}

export function StartScreen({ mode, seed, onPlay }: StartScreenProps): JSX.Element {
  const choices = choicesFor(mode);
  const { seats } = choices.value;
  const planned = useMemo(() => tryPlan(mode, choices.value, seed), [mode, choices.value, seed]);
  const plan = typeof planned === "string" ? null : planned;
  const opening = useMemo(() => plan && { scene: new Match(plan).scene, progress: 1 }, [plan]);
  const rows = useLeaderboard(mode.id, plan && boardKey(plan.setup));
  const playButton = useFocus<HTMLButtonElement>();

  const play = (event: Event): void => {
    event.preventDefault();
    if (plan) onPlay({ ...plan, participants: participantsOf(seats) });
  };

  return (
    <Page title={mode.title} class="start">
      <header>
        <h1>{mode.title}</h1>
        <p class="lead">{mode.tagline}</p>
      </header>
      <div class="start-preview">
        {opening && <GameBoard still frame={() => opening} label="The board at the start" />}
      </div>
      <Briefing mode={mode} choices={choices.value} />
      <div class="start-side">
        <form class="card start-form" onSubmit={play} noValidate>
          <label class="setting">
            Name
            <input
              type="text"
              value={names.value[0]}
              maxLength={LONGEST_NAME}
              autocomplete="nickname"
              spellcheck={false}
              onInput={(event) => rename(0, event.currentTarget.value)}
            />
          </label>
          <SeatsForm mode={mode} choices={choices} />
          <OptionsForm mode={mode} choices={choices} />
          <div class="start-action">
            {typeof planned === "string" && (
              <p class="error" role="alert">
                {planned}
              </p>
            )}
            {seed !== undefined && <p class="faint">Seed {seed} is fixed, so this is unranked.</p>}
            <button ref={playButton} class="button primary large" disabled={!plan}>
              Play
            </button>
          </div>
        </form>
        <section class="card">
          <h2>Leaderboard</h2>
          <Leaderboard rows={rows} shown={10} />
        </section>
      </div>
    </Page>
  );
}
