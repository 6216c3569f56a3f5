import type { JSX } from "preact";
import { type Language, LANGUAGE_NAMES } from "../../../sandbox/languages.ts";
import { passedLessons } from "../../lib/db/lesson-progress.ts";
import { Dialog } from "../../lib/ui/Dialog.tsx";
import { type Lesson, LESSONS } from "../lessons/index.ts";
import { botForLesson } from "./change-language.ts";
import { runWithSeed } from "./runs.ts";
import { selectBot } from "./workshop-state.ts";

export function openLesson(lesson: Lesson, language: Language): void {
  selectBot(botForLesson(lesson, language));
  runWithSeed(1);
}

interface LessonsDialogProps {
  language: Language;
  onClose: () => void;
}

export function LessonsDialog({ language, onClose }: LessonsDialogProps): JSX.Element {
  return (
    <Dialog title="Lessons" onClose={onClose}>
      <p class="faint">
        From the first move to beating a good bot, in {LANGUAGE_NAMES[language]}. To begin, you need
        only if and for.
      </p>
      <form class="lesson-list" method="dialog">
        {LESSONS.map((lesson, index) => (
          <button key={lesson.id} class="button" onClick={() => openLesson(lesson, language)}>
            <span class="faint">{index + 1}</span> {lesson.title}
            {passedLessons.value.includes(lesson.id) && <small class="tag">Passed</small>}
          </button>
        ))}
      </form>
    </Dialog>
  );
}
