import type { JSX } from "preact";
import { TASK_DEFAULTS } from "../../../assignments/resolve.ts";
import { ASSIGNMENT_LIMITS, type TaskData } from "../../../assignments/schema.ts";
import { CATALOGUE } from "../../../bots/catalogue.ts";
import { TWIST_LIMITS } from "../../../game/twists/limits.ts";
import { modeNamed, MODES } from "../../../modes/index.ts";
import { isTwistId } from "../../../twist-api/built-in-ids.ts";
import { listOf } from "../../../util/lists.ts";
import { choiceOfOwn } from "../../lib/db/own-bots.ts";
import { fileOfTwist, ownTwists } from "../../lib/db/own-twists.ts";
import type { TwistChoice } from "../../lib/twists/twist-choices.ts";
import { TwistTiles } from "../../lib/twists/TwistTiles.tsx";
import { IconButton } from "../../lib/ui/Icon.tsx";
import { Select } from "../../lib/ui/Select.tsx";
import { type Choices, OptionsForm } from "../play/index.ts";
import { OptionalNumber, TextArea } from "./fields.tsx";

const USUAL_OPPONENT = "greedy";

interface GameFieldsProps {
  task: TaskData;
  onChange: (change: Partial<TaskData>) => void;
}

/** A task's mode, opponents, options, twists and level. */
export function GameFields({ task, onChange }: GameFieldsProps): JSX.Element {
  const mode = modeNamed(task.mode ?? TASK_DEFAULTS.mode);
  const { options = {}, opponents = [], twists = [], level } = task;
  const { maxTurns, ...others } = options;
  const isForBot = !task.target.twist;
  const chooseMode = (id: string): void => {
    const { min, max } = modeNamed(id).players;
    const count = Math.max(min - 1, Math.min(max - 1, opponents.length));
    const fitting = listOf(count, (seat) => opponents[seat] ?? USUAL_OPPONENT);
    onChange({ mode: id, options: { maxTurns }, opponents: fitting });
  };
  const choices = {
    get value(): Choices {
      return { seats: [], options };
    },
    set value(changed: Choices) {
      onChange({ options: changed.options });
    },
  };
  return (
    <>
      <label class="setting">
        Mode
        <Select
          value={mode.id}
          options={MODES.map(({ id, title }) => [id, title])}
          onChoose={chooseMode}
        />
      </label>
      <OptionalNumber
        label="Turns"
        range={[1, ASSIGNMENT_LIMITS.turns]}
        usual={
          isForBot ? Number(mode.options.maxTurns?.default ?? TASK_DEFAULTS.maxTurns) : undefined
        }
        value={typeof maxTurns === "number" ? maxTurns : undefined}
        onChange={(turns) =>
          onChange({ options: turns === undefined ? others : { ...others, maxTurns: turns } })
        }
      />
      {opponents.map((name, seat) => (
        <div key={seat} class="setting">
          <span aria-hidden="true">Opponent</span>
          <div class="opponent-field">
            <Select
              label={`Opponent ${seat + 1}`}
              value={name}
              options={CATALOGUE.map((bot) => [bot.name, bot.title])}
              onChoose={(chosen) => onChange({ opponents: opponents.with(seat, chosen) })}
            />
            <IconButton
              icon="close"
              label={`Remove opponent ${seat + 1}`}
              onClick={() => onChange({ opponents: opponents.toSpliced(seat, 1) })}
            />
          </div>
        </div>
      ))}
      {isForBot && opponents.length < mode.players.max - 1 && (
        <button
          class="link"
          onClick={() => onChange({ opponents: [...opponents, USUAL_OPPONENT] })}
        >
          Add an opponent
        </button>
      )}
      <details>
        <summary>Options</summary>
        <div class="start-form">
          <OptionsForm mode={mode} choices={choices} />
        </div>
      </details>
      {(isForBot || twists.length > 0) && (
        <TwistFields twists={twists} onChange={(chosen) => onChange({ twists: chosen })} />
      )}
      {(isForBot || level !== undefined) && (
        <details>
          <summary>Level{level !== undefined && " (set)"}</summary>
          <TextArea
            label="The text of a level file, as the board"
            isCode
            rows={8}
            maxLength={ASSIGNMENT_LIMITS.sourceCharacters}
            value={level}
            onChange={(text) => onChange({ level: text })}
          />
        </details>
      )}
    </>
  );
}

type Twists = NonNullable<TaskData["twists"]>;

/** One of the teacher's own is copied into the task, so that it travels with it. */
function TwistFields({
  twists,
  onChange,
}: {
  twists: Twists;
  onChange: (twists: Twists) => void;
}): JSX.Element {
  const files = twists.filter((twist) => !isTwistId(twist));
  const nameOf = (twist: Twists[number]): string =>
    typeof twist === "string" ? twist : twist.file;
  const choose = (all: readonly TwistChoice[]): void => {
    const added = ownTwists
      .peek()
      .filter((own) => all.includes(choiceOfOwn(own)))
      .map(fileOfTwist);
    const kept = files.filter((twist) => !added.some(({ file }) => file === nameOf(twist)));
    onChange([...all.filter(isTwistId), ...kept, ...added].slice(0, TWIST_LIMITS.twists));
  };
  return (
    <details>
      <summary>Twists{twists.length > 0 && `: ${twists.map(nameOf).join(", ")}`}</summary>
      {files.map((twist, index) => (
        <p key={index}>
          <bdi>{nameOf(twist)}</bdi>{" "}
          <button class="link" onClick={() => onChange(twists.filter((one) => one !== twist))}>
            Remove
          </button>
        </p>
      ))}
      <TwistTiles chosen={twists.filter(isTwistId)} onChange={choose} />
    </details>
  );
}
