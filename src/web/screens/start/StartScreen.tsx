import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { InputError } from "../../../engine/input-error.ts";
import { boardKey } from "../../../replays/scores.ts";
import { LONGEST_NAME, names, rename } from "../../play/choices.ts";
import { type Contest, enterContest } from "../../play/contests.ts";
import { unfinishedGame } from "../../play/current-game.ts";
import { Match, type MatchPlan } from "../../play/match.ts";
import { participantsOf } from "../../play/plan.ts";
import { useLeaderboard } from "../../storage/leaderboard.ts";
import { ownBots } from "../../storage/own-bots.ts";
import { GameBoard } from "../../ui/GameBoard.tsx";
import { useFocus } from "../../ui/hooks.ts";
import { Leaderboard } from "../../ui/Leaderboard.tsx";
import { Page } from "../../ui/Page.tsx";
import { BoardForm } from "./BoardForm.tsx";
import { Briefing } from "./Briefing.tsx";
import { OptionsForm } from "./OptionsForm.tsx";
import { SeatsForm } from "./SeatsForm.tsx";
import "./start.css";

/** The plan, or why there can't be one, in the words of the form. */
function tryPlan({ mode, plan }: Contest): MatchPlan | string {
  try {
    return plan();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.message
      .replace(/options\.(\w+)/g, (_, name: string) => `“${mode.options[name]?.label ?? name}”`)
      .replace("null for", "empty for");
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
  const rows = useLeaderboard(mode.id, plan && boardKey(plan.setup, plan.daily));
  const unfinished = unfinishedGame();
  const toResume = unfinished?.hash === contest.hash ? unfinished.plan : null;
  const mainButton = useFocus<HTMLButtonElement>();

  const play = (event: Event): void => {
    event.preventDefault();
    if (plan) enterContest(contest, { ...plan, participants: participantsOf(choices.value.seats) });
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
          {isAdjustable && <SeatsForm mode={mode} choices={choices} />}
          {isAdjustable && <BoardForm contest={contest} />}
          {isAdjustable && <OptionsForm mode={mode} choices={choices} />}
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
                  onClick={() => enterContest(contest, toResume)}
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
        <section class="card">
          <h2>Leaderboard</h2>
          {contest.practice.value ? (
            <p class="empty">Practice is not ranked.</p>
          ) : (
            <Leaderboard rows={rows} shown={10} />
          )}
        </section>
      </div>
    </Page>
  );
}
