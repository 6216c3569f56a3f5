import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { InputError } from "../../../util/errors.ts";
import { boardKey } from "../../../replays/scores.ts";
import { LONGEST_NAME, names, rename } from "../../play/choices.ts";
import { type Contest, enterContest, resumeContest, unfinishedLike } from "../../play/contests.ts";
import { Match, type MatchPlan } from "../../play/match.ts";
import { participantsOf } from "../../play/plan.ts";
import {
  dropUnfinished,
  scoreSoFar,
  type UnfinishedGame,
  unfinishedGames,
} from "../../play/unfinished.ts";
import { useLeaderboard } from "../../storage/leaderboard.ts";
import { ownBots } from "../../storage/own-bots.ts";
import { GameBoard } from "../../ui/GameBoard.tsx";
import { useFocus } from "../../ui/hooks.ts";
import { Leaderboard } from "../../ui/Leaderboard.tsx";
import { Page } from "../../ui/Page.tsx";
import { usePanels } from "../game/use-panels.ts";
import { BoardForm } from "./BoardForm.tsx";
import { Briefing } from "./Briefing.tsx";
import { OptionsForm, withOptionLabels } from "./OptionsForm.tsx";
import { SeatsForm } from "./SeatsForm.tsx";
import "./start.css";

/** The plan, or why there can't be one, in the words of the form. */
function tryPlan({ mode, plan }: Contest): MatchPlan | string {
  try {
    return plan();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return withOptionLabels(error.message, mode);
  }
}

export function StartScreen({ contest }: { contest: Contest }): JSX.Element {
  const { mode, choices, seed, title, tagline, isAdjustable } = contest;
  const planned = useMemo(
    () => tryPlan(contest),
    [contest, choices.value, ownBots.value, contest.practice.value],
  );
  const plan = typeof planned === "string" ? null : planned;
  const opening = useMemo(() => plan && { scene: new Match(plan).scene, progress: 1 }, [plan]);
  const ranking = useLeaderboard(mode.id, plan && boardKey(plan.setup, plan.daily));
  const toResume = plan && unfinishedLike(plan, contest.hash);
  const others = unfinishedGames.value.filter(
    (game) =>
      game !== toResume && game.plan.setup.mode === mode && !game.plan.daily === isAdjustable,
  );
  const fetched = usePanels(unfinishedGames.value.length > 0);
  const panels = fetched === "failed" ? null : fetched;
  const mainButton = useFocus<HTMLButtonElement>();
  const [question, setQuestion] = useState<{ score: number; giveUp: () => void } | null>(null);

  const resume = (game: UnfinishedGame): void =>
    resumeContest(game, game.hash === contest.hash ? contest : undefined);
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
      enterContest(
        contest,
        plan.daily ? undefined : { ...plan, participants: participantsOf(choices.value.seats) },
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
        {opening && <GameBoard still frame={() => opening} label="The board at the start" />}
      </div>
      <Briefing mode={mode} choices={choices.value} setup={plan?.setup} />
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
          {isAdjustable && <SeatsForm mode={mode} choices={choices} />}
          {isAdjustable && <BoardForm contest={contest} />}
          {isAdjustable && <OptionsForm mode={mode} choices={choices} levels={contest.levels} />}
          <div class="start-action">
            {typeof planned === "string" && (
              <p class="error" role="alert">
                {planned}
              </p>
            )}
            {seed !== undefined && <p class="faint">Seed {seed} is fixed, so this is unranked.</p>}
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
          {contest.practice.value ? (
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
