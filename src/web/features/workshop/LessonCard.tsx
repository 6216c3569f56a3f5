import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { addBot, keepVersion } from "../../lib/db/bot-store.ts";
import type { OwnBot } from "../../lib/db/database.ts";
import { addPassedLessons } from "../../lib/db/lesson-progress.ts";
import { languageOfBot, portableOwn } from "../../lib/db/own-bots.ts";
import { checkLesson, goalOf, type Lesson, type LessonCheck, LESSONS } from "../lessons/index.ts";
import { BackgroundTask } from "./background-task.ts";
import { FailureText } from "./FaultText.tsx";
import { openLesson } from "./LessonsDialog.tsx";
import { runWithSeed, runWithSource } from "./runs.ts";
import { seedlessInputs, selectBot } from "./workshop-state.ts";
import "./lessons.css";

const checking = new BackgroundTask(seedlessInputs);

export function LessonCard({ lesson, bot }: { lesson: Lesson; bot: OwnBot }): JSX.Element {
  const [checked, setChecked] = useState<{ source: string; outcome: LessonCheck } | null>(null);
  const index = LESSONS.indexOf(lesson);
  const { text, hint, starter } = lesson.code[languageOfBot(bot)];
  const failure = checking.failure.value;
  useEffect(() => () => checking.stop(), []);

  const check = async (): Promise<void> => {
    keepVersion(bot);
    setChecked(null);
    const outcome = await checking.start((runner) => checkLesson(lesson, portableOwn(bot), runner));
    setChecked(outcome && { source: bot.source, outcome });
    if (outcome?.passed) addPassedLessons([lesson.id]);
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
          <button class="link" onClick={() => runWithSource(bot, starter)}>
            Go back to the starting code
          </button>
        </p>
      </div>
      <div class="lesson-check">
        <div class="lesson-goal">
          <Prose text={`Goal: ${goalOf(lesson)}`} />
          <button class="button" disabled={checking.isBusy.value} onClick={() => void check()}>
            {checking.isBusy.value ? "Checking…" : "Check"}
          </button>
        </div>
        <div role="status">
          {failure && <FailureText failure={failure} />}
          {checked?.source === bot.source ? (
            <LessonResult outcome={checked.outcome} bot={bot} next={LESSONS[index + 1]} />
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
  bot: OwnBot;
  next?: Lesson;
}

function LessonResult({ outcome, bot, next }: LessonResultProps): JSX.Element {
  const graduate = (): void =>
    selectBot(addBot({ name: "Graduate", source: bot.source, language: bot.language }));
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
          onClick={() => (next ? openLesson(next, languageOfBot(bot)) : graduate())}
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
