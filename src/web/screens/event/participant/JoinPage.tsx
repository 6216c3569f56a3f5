import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../../../engine/input-error.ts";
import { modeNamed } from "../../../../modes/index.ts";
import { EVENT_LIMITS } from "../../../../protocol/event/limits.ts";
import type { JoinRequest } from "../../../../protocol/event/participant.ts";
import { persistently } from "../../../event/api.ts";
import { room } from "../../../event/room.ts";
import { capitalised } from "../../../format.ts";
import { useFocus } from "../../../ui/hooks.ts";
import { Page } from "../../../ui/Page.tsx";
import { join, wasPutOut } from "./membership.ts";

export function JoinPage({ code: given }: { code: string }): JSX.Element {
  const [code, setCode] = useState(given);
  const [name, setName] = useState("");
  const [request, setRequest] = useState<JoinRequest | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const firstEmpty = useFocus<HTMLInputElement>();
  const settings = room.value?.settings;

  useEffect(() => {
    if (!request) return;
    const outdated = new AbortController();
    const onTrouble = (trouble: string): void => setProblem(`${trouble} Still trying…`);
    setProblem(null);
    persistently(() => join(request), { signal: outdated.signal, onTrouble }).catch(
      (error: unknown) => {
        if (outdated.signal.aborted) return;
        setProblem(capitalised(messageOf(error)));
        setRequest(null);
      },
    );
    return () => outdated.abort();
  }, [request]);

  const send = (event: Event): void => {
    event.preventDefault();
    setRequest({ code, name });
  };

  return (
    <Page title="Event" class="join-page">
      <h1>
        <bdi>{settings?.name}</bdi>
      </h1>
      <p class="lead">Write a bot for {modeNamed(settings?.mode).title}, and take on the room.</p>
      {wasPutOut.value && (
        <p role="status" class="remark">
          The organiser has started a new event, removed you, or given you a new link. Your bots are
          still in this browser.
        </p>
      )}
      {settings?.isJoiningOpen === false && (
        <p role="status" class="remark">
          Joining is closed. Ask the organiser to open it.
        </p>
      )}
      <form class="card" onSubmit={send}>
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
            maxLength={EVENT_LIMITS.nameCharacters}
            autocomplete="off"
            spellcheck={false}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        {problem && (
          <p class="error" role="alert">
            {problem}
          </p>
        )}
        <button class="button primary large" disabled={request !== null && problem === null}>
          Join
        </button>
      </form>
      <p class="faint">
        The code is on the projector, where the room will see your name. If you have joined before
        in another browser, ask the organiser for a link to get back in.
      </p>
    </Page>
  );
}
