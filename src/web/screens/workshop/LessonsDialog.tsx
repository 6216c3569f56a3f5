import type { JSX } from "preact";
import { type Lesson, LESSONS } from "../../lessons/index.ts";
import { passedLessons } from "../../lessons/progress.ts";
import { addBot } from "../../own-bots/shelf.ts";
import { ownBots } from "../../storage/own-bots.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { open, seedText } from "./desk.ts";
import { runAfresh } from "./runs.ts";

/** Each lesson has a bot of its own, so starting one replaces nobody's work. */
export function openLesson(lesson: Lesson): void {
  const name = `Lesson ${LESSONS.indexOf(lesson) + 1}`;
  const begun = ownBots.peek().find((bot) => bot.lesson === lesson.id);
  open(begun ?? addBot({ name, source: lesson.start, lesson: lesson.id }));
  seedText.value = String(lesson.seeds[0] ?? 1);
  runAfresh();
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
