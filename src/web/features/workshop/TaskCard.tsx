import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TaskCheck } from "../../../assignments/check-task.ts";
import { counted } from "../../../util/text.ts";
import { type ListedTask, notePassed, tasksOf } from "../../lib/assignments/listed-tasks.ts";
import { Markdown } from "../../lib/assignments/Markdown.tsx";
import type { OwnCode } from "../../lib/db/database.ts";
import { languageOfOwn } from "../../lib/db/own-bots.ts";
import type { BackgroundTask } from "./background-task.ts";
import { checkCode } from "./check-code.ts";
import { FailureText } from "./FaultText.tsx";
import { HandInDialog } from "./HandInDialog.tsx";
import { openTask } from "./open-task.ts";
import { runWithSource, useWorkbench } from "./workbench.ts";
import "./tasks.css";

interface TaskCardProps {
  task: ListedTask;
  item: OwnCode;
  /** It runs the check. */
  checking: BackgroundTask;
}

/** A lesson, or a task of an assignment: its text, its goal, and the check. */
export function TaskCard({ task, item, checking }: TaskCardProps): JSX.Element {
  const workbench = useWorkbench();
  const [checked, setChecked] = useState<{ source: string; outcome: TaskCheck } | null>(null);
  const [isHandingIn, setIsHandingIn] = useState(false);
  const language = languageOfOwn(item);
  const { text, hint, starter } = task.code[language];
  const { assignment, isLesson } = task;
  const failure = checking.failure.value;
  const handIn = (): void => setIsHandingIn(true);
  useEffect(() => () => checking.stop(), []);

  const startCheck = async (): Promise<void> => {
    workbench.list.store.keepVersion(item);
    setChecked(null);
    const outcome = await checking.start((runner) => checkCode(task, item, runner));
    setChecked(outcome && { source: item.source, outcome });
    if (outcome?.passed) notePassed(task);
  };

  return (
    <section class="task boxed" aria-label={isLesson ? "Lesson" : "Task"}>
      <div class="task-text" tabIndex={0} role="group" aria-label="The text">
        {!isLesson && (
          <div class="task-origin">
            <p class="faint">
              <bdi>{assignment.title}</bdi>: task {task.number} of {assignment.tasks.length},{" "}
              {counted(task.points, "point")}
            </p>
            <button class="button" onClick={handIn}>
              Hand in
            </button>
          </div>
        )}
        <h2>
          {task.number}. <bdi>{task.title}</bdi>
        </h2>
        <Markdown text={text} />
        {hint && (
          <details>
            <summary>Hint</summary>
            <Markdown text={hint} />
          </details>
        )}
        <p>
          <button class="link" onClick={() => runWithSource(workbench, item, starter)}>
            Go back to the starting code
          </button>
        </p>
      </div>
      <div class="task-check">
        <div class="task-goal">
          <Markdown text={`Goal: ${task.goal}`} />
          <button class="button" disabled={checking.isBusy.value} onClick={() => void startCheck()}>
            {checking.isBusy.value ? "Checking…" : "Check"}
          </button>
        </div>
        <div role="status">
          {failure && <FailureText failure={failure} />}
          {checked?.source === item.source ? (
            <TaskResult task={task} outcome={checked.outcome} item={item} onHandIn={handIn} />
          ) : (
            checked && <p class="task-verdict faint">The code has changed since it was checked.</p>
          )}
        </div>
      </div>
      {isHandingIn && (
        <HandInDialog
          assignment={assignment}
          language={language}
          onClose={() => setIsHandingIn(false)}
        />
      )}
    </section>
  );
}

interface TaskResultProps {
  task: ListedTask;
  outcome: TaskCheck;
  item: OwnCode;
  onHandIn: () => void;
}

function TaskResult({ task, outcome, item, onHandIn }: TaskResultProps): JSX.Element {
  const { list, runWithSeed } = useWorkbench();
  const next = tasksOf(task.assignment)[task.number];
  const graduate = (): void =>
    list.select(list.store.add({ name: "Graduate", source: item.source, language: item.language }));
  const [label, goOn] = next
    ? [task.isLesson ? "Next lesson" : "Next task", (): void => openTask(next, languageOfOwn(item))]
    : task.isLesson
      ? ["Take it into any mode", graduate]
      : ["Check all, and hand in", onHandIn];
  return (
    <div class="task-verdict">
      <p>
        <b>{outcome.passed ? "Passed!" : "Not yet."}</b> {outcome.summary}
      </p>
      <div class="seed-chips">
        {outcome.games.map(({ seed, passed, note }) => (
          <button
            key={seed}
            class={passed ? "chip passed" : "chip failed"}
            title={note}
            aria-label={`Watch seed ${seed}: ${note}`}
            onClick={() => runWithSeed(Number(seed))}
          >
            {passed ? "✓" : "✗"} {seed}
          </button>
        ))}
      </div>
      {outcome.passed && (
        <button class="button primary" onClick={goOn}>
          {label}
        </button>
      )}
    </div>
  );
}
