import type { JSX } from "preact";
import { CATALOGUE } from "../../../../bots/catalogue.ts";
import type { RoomBot } from "../../../../protocol/rooms/routes.ts";
import type { RoomMember, RoomState } from "../../../../protocol/rooms/state.ts";
import { MAX_DISPLAY_NAME } from "../../../../protocol/names.ts";
import { ownBots, portableOwn } from "../../../lib/db/own-bots.ts";
import { SeatSwatch } from "../../../lib/game-view/GameBoard.tsx";
import { IconButton } from "../../../lib/ui/Icon.tsx";
import { useAction } from "../../../lib/ui/use-action.tsx";
import type { RoomConnection } from "../room-connection.ts";

interface PeopleProps {
  connection: RoomConnection;
  state: RoomState;
}

/** Who has which snake in the next game, and who has none. */
export function People({ connection, state }: PeopleProps): JSX.Element {
  const { lineUp, members, maker, game } = state;
  const { isMaker, client } = connection;
  const { run, problem } = useAction();
  const unseated = members.filter(({ id }) => !lineUp.some(({ member }) => member === id));

  const row = (
    name: string,
    { member, bot }: { member?: number; bot?: number },
    seat?: number,
  ): JSX.Element => {
    const path = member === undefined ? `/bots/${bot}` : `/members/${member}`;
    const mayRemove = isMaker && (member ?? bot) !== undefined && member !== client.member;
    const person = members.find(({ id }) => id === member);
    return (
      <li key={member ?? `${bot} ${name}`} aria-current={member === client.member || undefined}>
        {seat !== undefined && <SeatSwatch seat={seat} />}
        <bdi>{name}</bdi>
        {member === client.member && <small class="tag">You</small>}
        <small class="faint">{noteOn(person, member === maker, seat !== undefined)}</small>
        {mayRemove && (
          <IconButton
            icon="close"
            label={`Remove ${name}`}
            onClick={() => run(() => connection.request("DELETE", path))}
          />
        )}
      </li>
    );
  };

  return (
    <div class="room-people">
      <h2>
        Next game{" "}
        <small class="faint">
          {lineUp.length} of {game.maxSeats} seats
        </small>
      </h2>
      <ul aria-label="Seats">{lineUp.map((holder, seat) => row(holder.name, holder, seat))}</ul>
      {isMaker && <AddBot onAdd={(bot) => run(() => connection.request("POST", "/bots", bot))} />}
      {problem}
      {unseated.length > 0 && (
        <>
          <h2>Watching</h2>
          <ul aria-label="Watching">{unseated.map(({ id, name }) => row(name, { member: id }))}</ul>
        </>
      )}
    </div>
  );
}

function noteOn(person: RoomMember | undefined, isMaker: boolean, hasSeat: boolean): string {
  if (!person) return "bot";
  const waits = !hasSeat && person.isConnected && !person.isWatching;
  const notes = [isMaker && "maker", !person.isConnected && "away", waits && "waits for a turn"];
  return notes.filter(Boolean).join(", ");
}

function AddBot({ onAdd }: { onAdd: (bot: RoomBot) => void }): JSX.Element {
  const bots: RoomBot[] = [
    ...CATALOGUE.map(({ name, title }): RoomBot => ({
      name: title,
      bot: { kind: "built-in", name },
    })),
    ...ownBots.value.map((own) => ({
      name: own.name.slice(0, MAX_DISPLAY_NAME),
      bot: portableOwn(own),
    })),
  ];
  const choose = ({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void => {
    const bot = bots[select.selectedIndex - 1];
    select.selectedIndex = 0;
    if (bot) onAdd(bot);
  };
  return (
    <select aria-label="Add a bot" onChange={choose}>
      <option>Add a bot…</option>
      {bots.map(({ name, bot }, index) => (
        <option key={index}>{bot.kind === "built-in" ? name : `${name} (yours)`}</option>
      ))}
    </select>
  );
}
