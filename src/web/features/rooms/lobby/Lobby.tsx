import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { RoomGameSummary, RoomState } from "../../../../protocol/rooms/state.ts";
import { go } from "../../../lib/browser/route.ts";
import { forgetTicket } from "../../../lib/db/room-tickets.ts";
import { replayHash } from "../../../lib/scores/ScoreTable.tsx";
import { isTouchScreen } from "../../../lib/ui/appearance.ts";
import { ErrorText } from "../../../lib/ui/ErrorText.tsx";
import { useTitle } from "../../../lib/ui/hooks.ts";
import { Page } from "../../../lib/ui/Page.tsx";
import { useAction } from "../../../lib/ui/use-action.tsx";
import { ConnectionWarning } from "../ConnectionWarning.tsx";
import { isController } from "../game/controller-setting.ts";
import { Invitation, RoomCode } from "../Invitation.tsx";
import { LoopbackWarning } from "../ReachHelp.tsx";
import { headlineOf, ResultTable, TallyTable } from "../Results.tsx";
import type { RoomConnection } from "../room-connection.ts";
import { StartButton } from "../StartButton.tsx";
import { addressesOf, isOnlyLocal } from "../../../lib/sharing/server-addresses.ts";
import { Checkbox } from "./Checkbox.tsx";
import { People } from "./People.tsx";
import { SettingsForm } from "./SettingsForm.tsx";
import { SettingsDraft } from "./settings-draft.ts";

export interface LobbyProps {
  connection: RoomConnection;
  state: RoomState;
}

/** A room between its games. */
export function Lobby({ connection, state }: LobbyProps): JSX.Element {
  const { isMaker, client } = connection;
  const draft = useRef<SettingsDraft>(null);
  // The settings may have changed while somebody else was the maker.
  draft.current = isMaker ? (draft.current ?? new SettingsDraft(connection)) : null;
  const isOpen = connection.status.value === "open";
  useEffect(() => {
    if (isOpen) void draft.current?.flush();
  }, [isOpen]);
  return (
    <Page title={`Room ${state.code}`} class="room-lobby">
      <h1 class="visually-hidden">Room {state.code}</h1>
      <ConnectionWarning connection={connection} />
      <div>
        <Invitation state={state} />
        <section class="card">
          <People connection={connection} state={state} />
          <OwnChoices connection={connection} state={state} />
        </section>
        <PastGames state={state} member={client.member} />
      </div>
      <div>
        <section class="card start-form">
          <Rules game={state.game} />
          {draft.current && <SettingsForm draft={draft.current} />}
        </section>
        <div class="room-start">
          <ErrorText error={state.problem} />
          <StartButton
            connection={connection}
            state={state}
            label="Start"
            whenSettled={async () => draft.current?.whenSettled()}
          />
        </div>
      </div>
    </Page>
  );
}

/** The same for a projector: large, and with nothing to press. */
export function BigScreenLobby({ connection, state }: LobbyProps): JSX.Element {
  useTitle(`Room ${state.code}`);
  return (
    <main class="big-lobby">
      <h1 class="visually-hidden">Room {state.code}</h1>
      <ConnectionWarning connection={connection} />
      <div>
        <RoomCode state={state} />
        {isOnlyLocal(addressesOf(state)[0]) && <LoopbackWarning />}
      </div>
      <div>
        <Rules game={state.game} />
        <People connection={connection} state={state} />
        <StartButton connection={connection} state={state} label="Start" />
      </div>
    </main>
  );
}

function Rules({
  game: { title, levelName, twists, rules },
}: {
  game: RoomGameSummary;
}): JSX.Element {
  return (
    <div class="room-rules">
      <h2>
        {title}
        {levelName !== null && (
          <>
            {" "}
            on <bdi>{levelName}</bdi>
          </>
        )}
      </h2>
      <ul aria-label="Rules">
        {twists.map(({ name, summary }, index) => (
          <li key={index}>
            <bdi>{name}</bdi> <span dir="auto">{summary}</span>
          </li>
        ))}
        {rules.map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
    </div>
  );
}

function OwnChoices({ connection, state }: LobbyProps): JSX.Element {
  const { run, problem } = useAction();
  const { member } = connection.client;
  const path = `/members/${member}`;
  const leave = async (): Promise<void> => {
    // First, or the server's closing of the socket would be told as news.
    const left = connection.request("DELETE", path).catch(() => undefined);
    if (connection.ticket) forgetTicket(connection.ticket);
    go("#/");
    await left;
  };
  return (
    <div class="own-choices">
      <Checkbox
        label="I only watch"
        checked={state.members.find(({ id }) => id === member)?.isWatching ?? false}
        onChange={(isWatching) => run(() => connection.request("PATCH", path, { isWatching }))}
      />
      {(isTouchScreen.value || isController.value) && (
        <Checkbox
          label="Only a controller: I look at the big screen"
          checked={isController.value}
          onChange={(isOn) => (isController.value = isOn)}
        />
      )}
      {problem}
      <button class="button" onClick={() => void leave()}>
        Leave the room
      </button>
    </div>
  );
}

function PastGames({
  state,
  member,
}: {
  state: RoomState;
  member: number | null;
}): JSX.Element | null {
  const { result, saved, members } = state;
  const replay = saved.find(({ game }) => game === result?.game);
  const hasTally = members.some(({ tally }) => tally.games > 0);
  if (!result && !hasTally) return null;
  return (
    <section class="card past-games">
      {result && (
        <>
          <h2 dir="auto">Last game: {headlineOf(result, member)}</h2>
          <ResultTable state={state} result={result} member={member} />
          {replay && (
            <a href={replayHash(replay.id)} target="_blank">
              Watch it again
            </a>
          )}
        </>
      )}
      {hasTally && (
        <>
          <h2>All games</h2>
          <TallyTable state={state} member={member} />
        </>
      )}
    </section>
  );
}
