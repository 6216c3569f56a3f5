import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Runner } from "../../../arena/job.ts";
import type { OwnCode } from "../../lib/db/database.ts";
import { addPassedLessons } from "../../lib/db/lesson-progress.ts";
import { languageOfBot } from "../../lib/db/own-bots.ts";
import type { LessonCheck, LessonText } from "../lessons/index.ts";
import type { BackgroundTask } from "./background-task.ts";
import { FailureText } from "./FaultText.tsx";
import { openLesson } from "./LessonsDialog.tsx";
import { runWithSource, useWorkbench } from "./workbench.ts";
import "./lessons.css";

interface LessonCardProps {
  lesson: LessonText;
  item: OwnCode;
  goal: string;
  /** It runs `check`. */
  checking: BackgroundTask;
  check: (runner: Runner) => Promise<LessonCheck>;
}

export function LessonCard({ lesson, item, goal, checking, check }: LessonCardProps): JSX.Element {
  const workbench = useWorkbench();
  const { kind, store, lessons } = workbench.list;
  const [checked, setChecked] = useState<{ source: string; outcome: LessonCheck } | null>(null);
  const index = lessons.indexOf(lesson);
  const { text, hint, starter } = lesson.code[languageOfBot(item)];
  const failure = checking.failure.value;
  useEffect(() => () => checking.stop(), []);

  const startCheck = async (): Promise<void> => {
    store.keepVersion(item);
    setChecked(null);
    const outcome = await checking.start(check);
    setChecked(outcome && { source: item.source, outcome });
    if (outcome?.passed) addPassedLessons([lesson.id], kind);
  };

  return (
    <section class="lesson boxed" aria-label="Lesson">
      <div class="lesson-text" tabIndex={0} role="group" aria-label="The text">
        <h2>
          {index + 1}. {lesson.title}
        </h2>
        {text.map((paragraph) => (
          <Prose key={paragraph} text={paragraph} />
        ))}
        <details>
          <summary>Hint</summary>
          <Prose text={hint} />
        </details>
        <p>
          <button class="link" onClick={() => runWithSource(workbench, item, starter)}>
            Go back to the starting code
          </button>
        </p>
      </div>
      <div class="lesson-check">
        <div class="lesson-goal">
          <Prose text={`Goal: ${goal}`} />
          <button class="button" disabled={checking.isBusy.value} onClick={() => void startCheck()}>
            {checking.isBusy.value ? "Checking…" : "Check"}
          </button>
        </div>
        <div role="status">
          {failure && <FailureText failure={failure} />}
          {checked?.source === item.source ? (
            <LessonResult outcome={checked.outcome} item={item} next={lessons[index + 1]} />
          ) : (
            checked && (
              <p class="lesson-verdict faint">The code has changed since it was checked.</p>
            )
          )}
        </div>
      </div>
    </section>
  );
}

interface LessonResultProps {
  outcome: LessonCheck;
  item: OwnCode;
  next?: LessonText;
}

function LessonResult({ outcome, item, next }: LessonResultProps): JSX.Element {
  const workbench = useWorkbench();
  const { list, runWithSeed } = workbench;
  const graduate = (): void =>
    list.select(list.store.add({ name: "Graduate", source: item.source, language: item.language }));
  return (
    <div class="lesson-verdict">
      <p>
        <b>{outcome.passed ? "Passed!" : "Not yet."}</b> {outcome.summary}
      </p>
      <div>
        {outcome.games.map(({ seed, passed, note }) => (
          <button
            key={seed}
            class={passed ? "chip passed" : "chip failed"}
            title={note}
            aria-label={`Watch seed ${seed}: ${note}`}
            onClick={() => runWithSeed(seed)}
          >
            {passed ? "✓" : "✗"} {seed}
          </button>
        ))}
      </div>
      {outcome.passed && (
        <button
          class="button primary"
          onClick={() => (next ? openLesson(workbench, next, languageOfBot(item)) : graduate())}
        >
          {next ? "Next lesson" : "Take it into any mode"}
        </button>
      )}
    </div>
  );
}

/** A paragraph with `code` in backticks, or a block of code in three of them. */
function Prose({ text }: { text: string }): JSX.Element {
  if (text.startsWith("```")) return <pre>{text.replace(/^```\w*\n?|\n?```$/g, "")}</pre>;
  return (
    <p>{text.split("`").map((part, index) => (index % 2 === 0 ? part : <code>{part}</code>))}</p>
  );
}
