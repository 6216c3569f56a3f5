import type { JSX } from "preact";
import { isSameCode } from "../../../../protocol/competition/bot-code.ts";
import { ME_PATH } from "../../../../protocol/competition/participant.ts";
import type { CompetitionState } from "../../../../protocol/competition/public.ts";
import { LANGUAGE_NAMES } from "../../../../sandbox/languages.ts";
import { allOf } from "../../../../util/text.ts";
import type { OwnBot } from "../../../lib/db/database.ts";
import { FaultText, openBot, showTab } from "../../workshop/index.ts";
import { EnterRoomButton } from "../shared/EnterRoomButton.tsx";
import { competition, isConnected, useTimeLeft } from "../shared/live-competition.ts";
import { timeToSubmit } from "../shared/time-to-submit.ts";
import { twistNamesOf } from "../shared/twist-names.ts";
import {
  codeOf,
  me,
  openBotRejection,
  sendError,
  submit,
  submitRefusal,
  submitted,
} from "./entry-sync.ts";
import { requestAsMember, unsent } from "./membership.ts";
import { SignOut } from "./SignOut.tsx";
import { rankOf, standingInFinal } from "./standing-text.ts";
import { draftRefusal } from "./work-sync.ts";

/** The Submit button, with how the participant and their bot stand. */
export function EntryCard(): JSX.Element | null {
  const leftMs = useTimeLeft(competition.value?.settings.deadline ?? null);
  const bot = openBot.value;
  if (!competition.value || !bot) return null;
  const { settings, final } = competition.value;
  const closedReason = whyClosed(competition.value, leftMs);
  const whyNotTaken = closedReason ?? submitRefusal.value;
  const rank = me.value && rankOf(me.value.id, competition.value, settings.seats);

  return (
    <section class="entry-card boxed" aria-label="Your entry">
      <header>
        <p class="entry-name">
          <bdi>{me.value?.name}</bdi>{" "}
          <span class="faint">
            at <bdi>{settings.name}</bdi>
          </span>
        </p>
        {leftMs !== null && !closedReason && <span role="timer">{timeToSubmit(leftMs)}</span>}
        {rank && (
          <button class="link" onClick={() => showTab("Standings")}>
            {rank}
          </button>
        )}
        {competition.value.hasOpenRoom && (
          <EnterRoomButton getTicket={() => requestAsMember("POST", `${ME_PATH}/room`)}>
            Play together
          </EnterRoomButton>
        )}
        <SignOut />
      </header>
      <button class="button primary" disabled={closedReason !== null} onClick={() => submit(bot)}>
        Submit
      </button>
      <div role="status">
        {final && me.value ? (
          <p>
            <b>{standingInFinal(me.value.id, final)}</b>{" "}
            <a href="#/event/projector?from=workshop">Watch the final</a>
          </p>
        ) : (
          <>
            {whyNotTaken && (
              <p>
                <b>{whyNotTaken}</b>
              </p>
            )}
            <Submission bot={bot} />
          </>
        )}
        {settings.twists && (
          <p>
            The event plays with{" "}
            <button class="link" onClick={() => showTab("Twists")}>
              <bdi>{allOf(twistNamesOf(settings))}</bdi>
            </button>
            .
          </p>
        )}
        {draftRefusal.value && (
          <p class="error">Some of your work is only in this browser. {draftRefusal.value}</p>
        )}
        {me.value?.isAbsent && (
          <p class="error">The organiser has marked you as absent, so your bot does not play.</p>
        )}
        {!isConnected.value && (
          <p class="error">The connection is lost. You can go on working while it comes back.</p>
        )}
      </div>
    </section>
  );
}

/** Why no bot is accepted, if none is. */
function whyClosed(
  { settings, isSettling, final }: CompetitionState,
  leftMs: number | null,
): string | null {
  if (final) return "The final has begun.";
  if (isSettling) return "The final is about to begin.";
  if (settings.isFrozen) return "The organiser has frozen submissions.";
  return leftMs !== null && leftMs <= 0 ? "The deadline has passed." : null;
}

function Submission({ bot }: { bot: OwnBot }): JSX.Element {
  const errorText = sendError.value;
  if (unsent.value !== null) {
    return <p>{errorText ? `Not submitted yet. ${errorText} Still trying…` : "Submitting…"}</p>;
  }
  if (!submitted.value) return <p class="faint">Asking the host…</p>;
  const { version, language } = submitted.value;
  const refusal = openBotRejection.value;
  if (refusal) {
    return (
      <>
        <FaultText
          fault={`Refused: ${refusal.message}`}
          line={refusal.line}
          source={refusal.source}
        />
        <p>{version > 0 ? `Version ${version} keeps playing.` : "You have no bot playing yet."}</p>
      </>
    );
  }
  if (version === 0) return <p>Nothing is submitted yet.</p>;
  const code = codeOf(bot);
  if (isSameCode(code, submitted.value))
    return <p class="passed">✓ This code is submitted, as version {version}.</p>;
  const inOther = language === code.language ? "" : `, in ${LANGUAGE_NAMES[language]},`;
  return (
    <p>
      This code is not submitted. Version {version}
      {inOther} plays for you.
    </p>
  );
}
