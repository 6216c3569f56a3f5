import type { JSX } from "preact";
import { addBot } from "../../lib/db/bot-store.ts";
import { passedLessons } from "../../lib/db/lesson-progress.ts";
import { ownBots } from "../../lib/db/own-bots.ts";
import { Dialog } from "../../lib/ui/Dialog.tsx";
import { type Lesson, LESSONS } from "../lessons/index.ts";
import { runWithSeed } from "./runs.ts";
import { selectBot } from "./workshop-state.ts";

/** Each lesson has a bot of its own, so starting one replaces nobody's work. */
export function openLesson(lesson: Lesson): void {
  const name = `Lesson ${LESSONS.indexOf(lesson) + 1}`;
  const begun = ownBots.peek().find((bot) => bot.lesson === lesson.id);
  selectBot(begun ?? addBot({ name, source: lesson.code.typescript.starter, lesson: lesson.id }));
  runWithSeed(1);
}

export function LessonsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title="Lessons" onClose={onClose}>
      <p class="faint">From the first move to beating a good bot. All you need is if and for.</p>
      <form class="lesson-list" method="dialog">
        {LESSONS.map((lesson, index) => (
          <button key={lesson.id} class="button" onClick={() => openLesson(lesson)}>
            <span class="faint">{index + 1}</span> {lesson.title}
            {passedLessons.value.includes(lesson.id) && <small class="tag">Passed</small>}
          </button>
        ))}
      </form>
    </Dialog>
  );
}
