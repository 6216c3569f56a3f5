import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { readAssignment } from "../../../../assignments/assignment-file.ts";
import { COMPETITION_LIMITS } from "../../../../protocol/competition/limits.ts";
import { nameKey } from "../../../../protocol/names.ts";
import type { ParticipantSummary } from "../../../../protocol/competition/organiser.ts";
import { counted } from "../../../../util/text.ts";
import { Segmented } from "../../../lib/ui/Segmented.tsx";
import { LESSONS, tasksOf } from "../../../lib/assignments/listed-tasks.ts";
import { addressesOf } from "../../../lib/sharing/server-addresses.ts";
import { Table } from "../../../lib/ui/Table.tsx";
import { eventAssignment } from "../shared/event-assignment.ts";
import { AddBots } from "./AddBots.tsx";
import { BotState, isFailing } from "./BotState.tsx";
import { ConfirmButton } from "./ConfirmButton.tsx";
import { type PanelProps, sendChange } from "./organiser-api.ts";
import { PersonDialog } from "./PersonDialog.tsx";
import "../../../lib/ui/progress.css";
import "./people.css";

const KINDS = { person: "", upload: "uploaded", benchmark: "built in" };

const FILTERS = [
  { label: "All", fits: () => true },
  { label: "Failing", fits: isFailing },
  { label: "No bot", fits: ({ version }: ParticipantSummary) => version === 0 },
];

/** Those whose progress is shown: the assignment's, or else the lessons. */
const tasks = computed(() =>
  tasksOf(eventAssignment.value === null ? LESSONS.bot : readAssignment(eventAssignment.value)),
);

export function PeoplePanel({ competition, overview: { participants } }: PanelProps): JSX.Element {
  const [sought, setSought] = useState("");
  const [filter, setFilter] = useState(0);
  const [openId, setOpenId] = useState<number | null>(null);
  const open = participants.find(({ id }) => id === openId);
  const ranks = new Map(competition.standings.map(({ id }, index) => [id, index + 1]));
  const finalists =
    competition.final?.rounds[0]?.matches.flatMap(({ sides }) => sides.map((side) => side?.id)) ??
    [];
  // In the order of joining, so that no row moves from under the pointer.
  const shown = participants.filter(
    (entry) => FILTERS[filter]?.fits(entry) && nameKey(entry.name).includes(nameKey(sought)),
  );
  return (
    <div class="host-stack">
      <div class="host-people-bar">
        <input
          type="text"
          aria-label="Find a name"
          placeholder="Find a name"
          value={sought}
          onInput={(event) => setSought(event.currentTarget.value)}
        />
        <Segmented
          label="Show"
          choices={FILTERS.map(
            ({ label, fits }) => `${label} (${participants.filter(fits).length})`,
          )}
          chosen={filter}
          onChoose={setFilter}
        />
        <AddBots participants={participants} />
      </div>
      {shown.length === 0 ? (
        <p class="empty">{participants.length === 0 ? "Nobody has joined yet." : "Nobody fits."}</p>
      ) : (
        <Table class="host-people" label="People">
          <thead>
            <tr>
              <th class="number">Rank</th>
              <th>Name</th>
              <th>{eventAssignment.value === null ? "Lessons" : "Tasks"}</th>
              <th>Bot</th>
              <th>
                <span class="visually-hidden">Actions</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {shown.map((entry) => (
              <Row key={entry.id} entry={entry} rank={ranks.get(entry.id)} onOpen={setOpenId} />
            ))}
          </tbody>
        </Table>
      )}
      {competition.joined > 0 && (
        <div class="host-buttons">
          <ConfirmButton label="Let everybody back in" work={() => sendChange("POST", "/rejoin")}>
            Use this when the host has a new address, or the group has moved to other computers. For{" "}
            {COMPETITION_LIMITS.rejoinMinutes} minutes, whoever joins under a name that is here gets
            that entry, with its bots and lessons.
          </ConfirmButton>
        </div>
      )}
      {open && (
        <PersonDialog
          isFinalist={finalists.includes(open.id)}
          entry={open}
          address={addressesOf(competition)[0]}
          onClose={() => setOpenId(null)}
        />
      )}
    </div>
  );
}

interface RowProps {
  entry: ParticipantSummary;
  rank: number | undefined;
  onOpen: (id: number) => void;
}

function Row({ entry, rank, onOpen }: RowProps): JSX.Element {
  const note = entry.isAbsent ? "absent" : entry.mayRejoin ? "may rejoin" : KINDS[entry.kind];
  return (
    <tr>
      <td class="number">{rank ?? "–"}</td>
      <td>
        <bdi class={entry.isAbsent ? "faint" : ""}>{entry.name}</bdi>{" "}
        {note && <small class="host-note">{note}</small>}
      </td>
      <td>{entry.kind === "person" && <Progress passed={entry.lessons} />}</td>
      <td>
        <BotState entry={entry} />
      </td>
      <td>
        <button class="button" aria-label={`Manage ${entry.name}`} onClick={() => onOpen(entry.id)}>
          Manage
        </button>
      </td>
    </tr>
  );
}

function Progress({ passed }: { passed: readonly string[] }): JSX.Element {
  const all = tasks.value;
  const left = all.filter(({ passKey }) => !passed.includes(passKey));
  const done = all.length - left.length;
  const [next] = left;
  return (
    <div class="host-lessons" title={next && `Next: ${next.title}`}>
      <progress
        value={done}
        max={all.length}
        aria-label={counted(done, all[0]?.isLesson ? "lesson" : "task")}
      />
      <small>
        {done} of {all.length}
      </small>
      {next && !next.isLesson && (
        <small class="next-task">
          Next: <bdi>{next.title}</bdi>
        </small>
      )}
    </div>
  );
}
