import type { JSX } from "preact";
import { TASK_DEFAULTS } from "../../../assignments/resolve.ts";
import { ASSIGNMENT_LIMITS, type Target, type TaskData } from "../../../assignments/schema.ts";
import { LANGUAGE_NAMES, LANGUAGES } from "../../../sandbox/languages.ts";
import { Markdown } from "../../lib/assignments/Markdown.tsx";
import { Segmented } from "../../lib/ui/Segmented.tsx";
import { CheckField, LocalisedField, OptionalNumber, TextArea } from "./fields.tsx";
import { GameFields } from "./GameFields.tsx";

const { titleCharacters, goalCharacters, sourceCharacters, games, points, score, turns } =
  ASSIGNMENT_LIMITS;

interface TaskFieldsProps {
  task: TaskData;
  /** As students will read it. Null while the assignment can't be played. */
  goal: string | null;
  onChange: (change: Partial<TaskData>) => void;
}

export function TaskFields({ task, goal, onChange }: TaskFieldsProps): JSX.Element {
  const { target } = task;
  const aim = (change: Target): void => onChange({ target: { ...target, ...change } });
  const setStarter = (change: TaskData["starter"]): void => {
    const starter = { ...task.starter, ...change };
    onChange({ starter: Object.values(starter).some(Boolean) ? starter : undefined });
  };
  const chooseKind = (index: number): void =>
    onChange({ target: index === 0 ? { survives: true } : { twist: "own-game" } });
  return (
    <div class="task-fields">
      <div>
        <label class="setting">
          Its title
          <input
            type="text"
            maxLength={titleCharacters}
            value={task.title}
            onInput={(event) => onChange({ title: event.currentTarget.value })}
          />
        </label>
        <LocalisedField
          label="Text"
          rows={6}
          value={task.text}
          onChange={(text) => onChange({ text })}
        />
        <LocalisedField
          label="Hint"
          rows={2}
          value={task.hint}
          onChange={(hint) => onChange({ hint })}
        />
        <details>
          <summary>Starting code</summary>
          <p class="faint">
            One bot serves all the tasks, unless each has starting code of its own.
          </p>
          {LANGUAGES.map((language) => (
            <TextArea
              key={language}
              label={`Starting code in ${LANGUAGE_NAMES[language]}`}
              isCode
              rows={8}
              maxLength={sourceCharacters}
              value={task.starter?.[language]}
              onChange={(source) => setStarter({ [language]: source })}
            />
          ))}
        </details>
      </div>
      <div>
        <Segmented
          label="To write"
          choices={["A bot", "A twist"]}
          chosen={target.twist ? 1 : 0}
          onChoose={chooseKind}
        />
        <GameFields task={task} onChange={onChange} />
        {!target.twist && (
          <fieldset>
            <legend>Target</legend>
            <CheckField
              label="Be alive at the end"
              isOn={target.survives}
              onChange={(survives) => aim({ survives })}
            />
            <CheckField label="Win" isOn={target.wins} onChange={(wins) => aim({ wins })} />
            <OptionalNumber
              label="Least score"
              range={[-score, score]}
              value={target.score}
              onChange={(value) => aim({ score: value })}
            />
            <OptionalNumber
              label="Cells to visit"
              range={[1, turns]}
              value={target.cells}
              onChange={(cells) => aim({ cells })}
            />
          </fieldset>
        )}
        <OptionalNumber
          label="Games"
          range={[1, games]}
          usual={TASK_DEFAULTS.games}
          value={task.games}
          onChange={(value) => onChange({ games: value })}
        />
        <OptionalNumber
          label="Games needed"
          range={[1, games]}
          usual="all"
          value={task.need}
          onChange={(need) => onChange({ need })}
        />
        <OptionalNumber
          label="Points"
          range={[0, points]}
          isWhole={false}
          usual={TASK_DEFAULTS.points}
          value={task.points}
          onChange={(value) => onChange({ points: value })}
        />
        <TextArea
          label="The goal, in your words"
          rows={2}
          maxLength={goalCharacters}
          value={task.goal}
          onChange={(text) => onChange({ goal: text })}
        />
        {task.goal === undefined && goal && <Markdown text={`**Goal:** ${goal}`} />}
      </div>
    </div>
  );
}
