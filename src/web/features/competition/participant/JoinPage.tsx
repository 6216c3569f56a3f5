import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { modeNamed } from "../../../../modes/index.ts";
import { COMPETITION_LIMITS } from "../../../../protocol/competition/limits.ts";
import type { JoinRequest } from "../../../../protocol/competition/participant.ts";
import { messageOf } from "../../../../util/errors.ts";
import { capitalised, counted } from "../../../../util/text.ts";
import { ownBots } from "../../../lib/db/own-bots.ts";
import { ErrorText } from "../../../lib/ui/ErrorText.tsx";
import { useFocus } from "../../../lib/ui/hooks.ts";
import { Page } from "../../../lib/ui/Page.tsx";
import { isRefusal, retryUntilAnswered } from "../shared/host-api.ts";
import { competition } from "../shared/live-competition.ts";
import { withoutReload } from "../../../lib/ui/use-action.tsx";
import { join, lastEntry, wasSignedOut } from "./membership.ts";

export function JoinPage({ code: given }: { code: string }): JSX.Element {
  const [code, setCode] = useState(given);
  const [name, setName] = useState("");
  const [request, setRequest] = useState<JoinRequest | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const firstEmpty = useFocus<HTMLInputElement>();
  const settings = competition.value?.settings;
  const [brings, setBrings] = useState(false);
  const last = wasSignedOut.value ? lastEntry.value : null;
  const browserBots = ownBots.value.length;

  // A new competition has a new code.
  const competitionId = useRef(competition.value?.id);
  useEffect(() => {
    if (competitionId.current !== competition.value?.id) setCode("");
    competitionId.current = competition.value?.id;
  }, [competition.value?.id]);

  useEffect(() => {
    if (!request) return;
    const outdated = new AbortController();
    const onError = (errorText: string): void => setProblem(`${errorText} Still trying…`);
    setProblem(null);
    const ask = (): Promise<void> => join(request, brings ? (last?.key ?? "") : null);
    retryUntilAnswered(ask, { signal: outdated.signal, onError }).catch((error: unknown) => {
      if (outdated.signal.aborted) return;
      setProblem(capitalised(messageOf(error)));
      const isWrongCode =
        isRefusal(error, "forbidden") && competition.peek()?.settings.isJoiningOpen;
      // A typed code may have one wrong letter, but one from a link is dead.
      if (isWrongCode && request.code === given) setCode("");
      setRequest(null);
    });
    return () => outdated.abort();
  }, [request]);

  return (
    <Page title="Event" class="join-page">
      <h1>
        <bdi>{settings?.name}</bdi>
      </h1>
      <p class="lead">Write a bot for {modeNamed(settings?.mode).title}, and take on the others.</p>
      {wasSignedOut.value && (
        <p role="status" class="remark">
          You have been signed out: there is a new event, or you were removed, or you went on in
          another browser.
        </p>
      )}
      {settings?.isJoiningOpen === false && (
        <p role="status" class="remark">
          Joining is closed. Ask the organiser to open it.
        </p>
      )}
      <form class="card" onSubmit={withoutReload(() => setRequest({ code, name }))}>
        <label>
          Code
          <input
            ref={given === "" ? firstEmpty : undefined}
            class="join-code"
            type="text"
            value={code}
            required
            maxLength={32}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            onInput={(event) => setCode(event.currentTarget.value)}
          />
        </label>
        <label>
          Name
          <input
            ref={given === "" ? undefined : firstEmpty}
            type="text"
            dir="auto"
            value={name}
            required
            maxLength={COMPETITION_LIMITS.nameCharacters}
            autocomplete="off"
            spellcheck={false}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        {(last ?? browserBots > 0) && (
          <label class="bring-work">
            <input
              type="checkbox"
              checked={brings}
              onChange={(event) => setBrings(event.currentTarget.checked)}
            />
            {last ? (
              <span>
                I am <bdi>{last.name}</bdi>. Bring my bots and lessons along.
              </span>
            ) : (
              <span>
                Bring along what this browser has: {counted(browserBots, "bot")}, which I wrote.
              </span>
            )}
          </label>
        )}
        <ErrorText error={problem} />
        <button class="button primary large" disabled={request !== null && problem === null}>
          Join
        </button>
      </form>
      <p class="faint">
        The code is on the projector, where everyone will see your name. If you have joined before,
        ask the organiser to let you back in, and use the same name.
      </p>
    </Page>
  );
}
