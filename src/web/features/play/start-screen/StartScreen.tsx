import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { ResolvedSetup } from "../../../../game/resolved-setup.ts";
import { boardKey } from "../../../../replays/leaderboard.ts";
import { InputError } from "../../../../util/errors.ts";
import { ownBots } from "../../../lib/db/own-bots.ts";
import { GameBoard } from "../../../lib/game-view/GameBoard.tsx";
import { Leaderboard } from "../../../lib/scores/Leaderboard.tsx";
import { MixName } from "../../../lib/scores/MixName.tsx";
import { useLeaderboard } from "../../../lib/scores/use-leaderboard.ts";
import { ErrorText } from "../../../lib/ui/ErrorText.tsx";
import { Page } from "../../../lib/ui/Page.tsx";
import { usePanels } from "../game-screen/use-panels.ts";
import { MAX_PERSON_NAME_LENGTH, names, rename } from "../game/choices.ts";
import { launch, type Launcher, resumeFrom, unfinishedLike } from "../game/launcher.ts";
import { playersOf } from "../game/match-plan.ts";
import { Match, type MatchPlan } from "../game/match.ts";
import {
  dropUnfinished,
  scoreSoFar,
  type UnfinishedGame,
  unfinishedGames,
} from "../game/unfinished-games.ts";
import { BoardForm } from "./BoardForm.tsx";
import { OptionsForm, withOptionLabels } from "./OptionsForm.tsx";
import { RulesAndControls } from "./RulesAndControls.tsx";
import { SeatsForm } from "./SeatsForm.tsx";
import { TwistsSection } from "./TwistsSection.tsx";
import "./start.css";

/** The plan, or why there can't be one, in the words of the form. */
function tryPlan({ mode, plan }: Launcher): MatchPlan | string {
  try {
    return plan();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return withOptionLabels(error.message, mode);
  }
}

export function StartScreen({ launcher }: { launcher: Launcher }): JSX.Element {
  const { mode, choices, seed, title, tagline, isAdjustable } = launcher;
  const mixer = launcher.mixer.value;
  const planned = useMemo(
    () => tryPlan(launcher),
    [launcher, choices.value, ownBots.value, launcher.practice.value, mixer],
  );
  const plan = typeof planned === "string" ? null : planned;
  // What describes the game stays while a number is half typed, or the form would jump.
  const described = useRef<ResolvedSetup>(undefined);
  const setup = (described.current = plan?.setup ?? described.current);
  const opening = useMemo(() => plan && { scene: new Match(plan).scene, progress: 1 }, [plan]);
  const ranking = useLeaderboard(mode.id, plan && boardKey(plan.setup, plan.daily));
  const toResume = plan && unfinishedLike(plan, launcher.hash);
  const others = unfinishedGames.value.filter(
    (game) =>
      game !== toResume && game.plan.setup.mode === mode && !game.plan.daily === isAdjustable,
  );
  const fetched = usePanels(unfinishedGames.value.length > 0);
  const panels = fetched === "failed" ? null : fetched;
  const mainButton = useRef<HTMLButtonElement>(null);
  // It can't have the focus before the twists have loaded.
  useLayoutEffect(() => {
    if (document.activeElement === document.body)
      mainButton.current?.focus({ preventScroll: true });
  }, [!mixer]);
  const [question, setQuestion] = useState<{ score: number; giveUp: () => void } | null>(null);

  const resume = (game: UnfinishedGame): void =>
    resumeFrom(game, game.hash === launcher.hash ? launcher : undefined);
  const askToGiveUp = (game: UnfinishedGame, afterwards?: () => void): void => {
    const score = scoreSoFar(game);
    const giveUp = (): void => {
      dropUnfinished(game.owner);
      afterwards?.();
    };
    if (score > 0) setQuestion({ score, giveUp });
    else giveUp();
  };
  const play = (event: Event): void => {
    event.preventDefault();
    if (!plan) return;
    // The day may have changed since the plan was made, and a name too.
    const start = (): void =>
      launch(
        launcher,
        plan.daily ? undefined : { ...plan, players: playersOf(choices.value.seats) },
      );
    // Where the question can't be fetched, both games are kept.
    if (toResume && fetched !== "failed") askToGiveUp(toResume, start);
    else start();
  };

  return (
    <Page title={title} class="start">
      <header>
        <h1 dir="auto">{title}</h1>
        <p class="lead">{tagline}</p>
      </header>
      <div class="start-preview">
        {opening && <GameBoard plain still frame={() => opening} label="The board at the start" />}
      </div>
      <RulesAndControls mode={mode} choices={choices.value} setup={setup} />
      <div class="start-side">
        <form class="card start-form" onSubmit={play} noValidate>
          <label class="setting">
            Name
            <input
              type="text"
              value={names.value[0]}
              maxLength={MAX_PERSON_NAME_LENGTH}
              autocomplete="nickname"
              spellcheck={false}
              onInput={(event) => rename(0, event.currentTarget.value)}
            />
          </label>
          {isAdjustable && <SeatsForm mode={mode} choices={choices} />}
          {isAdjustable && <BoardForm launcher={launcher} />}
          {isAdjustable && <OptionsForm mode={mode} choices={choices} levels={launcher.levels} />}
          {isAdjustable && <TwistsSection launcher={launcher} setup={setup} />}
          <div class="start-action">
            {typeof planned === "string" &&
              (mixer ? <ErrorText error={planned} /> : <p class="faint">{planned}</p>)}
            {seed !== undefined && <p class="faint">Seed {seed} is fixed, so this is unranked.</p>}
            {toResume && panels && <panels.WhoseGame plan={toResume.plan} />}
            <div class="button-row">
              {toResume && (
                <button
                  ref={mainButton}
                  type="button"
                  class="button primary large"
                  onClick={() => resume(toResume)}
                >
                  Resume
                </button>
              )}
              <button
                ref={toResume ? undefined : mainButton}
                class={toResume ? "button large" : "button primary large"}
                disabled={!plan}
              >
                Play
              </button>
            </div>
          </div>
        </form>
        {panels && (
          <panels.UnfinishedList games={others} onResume={resume} onGiveUp={askToGiveUp} />
        )}
        <section class="card">
          <h2>Leaderboard</h2>
          {plan && <MixName setup={plan.setup} />}
          {launcher.practice.value ? (
            <p class="empty">Practice is not ranked.</p>
          ) : (
            <Leaderboard ranking={ranking} shown={10} />
          )}
        </section>
      </div>
      {question && panels && (
        <panels.ConfirmGiveUp
          score={question.score}
          onGiveUp={question.giveUp}
          onClose={() => setQuestion(null)}
        />
      )}
    </Page>
  );
}
