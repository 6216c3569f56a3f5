/** The ways into a room. */
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { nameKey, normaliseCode } from "../../../protocol/names.ts";
import { ROOMS_PATH, type RoomTicket } from "../../../protocol/rooms/routes.ts";
import { requestJson } from "../../lib/api/server.ts";
import { go } from "../../lib/browser/route.ts";
import { keepTicket, roomHash, roomTickets, ticketOfTab } from "../../lib/db/room-tickets.ts";
import { Page } from "../../lib/ui/Page.tsx";
import { useAction, withoutReload } from "../../lib/ui/use-action.tsx";
import { DEFAULT_NAMES, MAX_PERSON_NAME_LENGTH, nameOf, rename } from "../play/index.ts";

export function CreatePage(): JSX.Element {
  const [code, setCode] = useState("");
  const create = async (name: string): Promise<void> => {
    const ticket = (await requestJson(ROOMS_PATH, { name })) as RoomTicket;
    keepTicket(ticket);
    go(roomHash(ticket.code));
  };
  const typed = normaliseCode(code);
  const current = roomTickets.value.find((ticket) => ticketOfTab(ticket.code));
  return (
    <Page title="Play together" class="room-entry">
      <h1>Play together</h1>
      <p class="lead">
        Make a room, and friends on this network join it from their own phones and computers.
      </p>
      {current && (
        <a class="button large" href={roomHash(current.code)}>
          Back to room {current.code}
        </a>
      )}
      <NameForm button="Create room" onSubmit={create} />
      <form
        class="card"
        onSubmit={withoutReload(() => typed && go(roomHash(encodeURIComponent(typed))))}
      >
        <h2>Has somebody made one?</h2>
        <label class="setting">
          Code
          <input
            type="text"
            value={code}
            maxLength={20}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            onInput={(event) => setCode(event.currentTarget.value)}
          />
        </label>
        <button class="button" disabled={typed === ""}>
          Go to that room
        </button>
      </form>
    </Page>
  );
}

export function JoinPage({
  code,
  onJoin,
}: {
  code: string;
  onJoin: (ticket: RoomTicket) => void;
}): JSX.Element {
  const earlier = roomTickets.value.filter((ticket) => ticket.code === code);
  const enter = (ticket: RoomTicket): void => {
    keepTicket(ticket);
    onJoin(ticket);
  };
  const join = async (name: string): Promise<void> => {
    const known = earlier.find((ticket) => nameKey(ticket.name) === nameKey(name));
    const path = `${ROOMS_PATH}/${encodeURIComponent(code)}/members`;
    enter(known ?? ((await requestJson(path, { name })) as RoomTicket));
  };
  return (
    <Page title="Play together" class="room-entry">
      <h1>Join room {code}</h1>
      <NameForm button="Join" onSubmit={join}>
        {earlier.map((ticket) => (
          <button key={ticket.token} type="button" class="button" onClick={() => enter(ticket)}>
            Carry on as <bdi>{ticket.name}</bdi>
          </button>
        ))}
      </NameForm>
      <p>
        <a href="#/room">Type another code, or make a room</a>
      </p>
    </Page>
  );
}

interface NameFormProps {
  button: string;
  onSubmit: (name: string) => Promise<void>;
  children?: ComponentChildren;
}

/** It starts empty for a newcomer, or a whole class would try to join under one default name. */
function NameForm({ button, onSubmit, children }: NameFormProps): JSX.Element {
  const [name, setName] = useState(DEFAULT_NAMES.includes(nameOf(0)) ? "" : nameOf(0));
  const { run, isBusy, problem } = useAction();
  const submit = async (): Promise<void> => {
    if (name.trim() === "")
      throw new Error("Type a name, so that the others know which snake is yours.");
    await onSubmit(name);
    rename(0, name.trim());
  };
  return (
    <form class="card" onSubmit={withoutReload(() => run(submit))}>
      <label class="setting">
        Name
        <input
          type="text"
          value={name}
          maxLength={MAX_PERSON_NAME_LENGTH}
          autocomplete="nickname"
          spellcheck={false}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      {problem}
      <button class="button primary large" aria-busy={isBusy}>
        {button}
      </button>
      {children}
    </form>
  );
}
