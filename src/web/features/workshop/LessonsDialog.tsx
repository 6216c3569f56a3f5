import type { JSX } from "preact";
import type { GuestKind } from "../../../sandbox/guest.ts";
import { type Language, LANGUAGE_NAMES } from "../../../sandbox/languages.ts";
import { PASSED_BY_KIND } from "../../lib/db/lesson-progress.ts";
import { Dialog } from "../../lib/ui/Dialog.tsx";
import type { LessonText } from "../lessons/index.ts";
import { codeForLesson } from "./change-language.ts";
import { useWorkbench, type Workbench } from "./workbench.ts";

const COURSES: Record<GuestKind, string> = {
  bot: "From the first move to beating a good bot",
  twist: "From a fruit worth ten to a game of your own",
};

export function openLesson(
  { list, runWithSeed }: Workbench,
  lesson: LessonText,
  language: Language,
): void {
  list.select(codeForLesson(list, lesson, language));
  runWithSeed(1);
}

interface LessonsDialogProps {
  language: Language;
  onClose: () => void;
}

export function LessonsDialog({ language, onClose }: LessonsDialogProps): JSX.Element {
  const workbench = useWorkbench();
  const { kind, lessons } = workbench.list;
  return (
    <Dialog title="Lessons" onClose={onClose}>
      <p class="faint">
        {COURSES[kind]}, in {LANGUAGE_NAMES[language]}. To begin, you need only if and for.
      </p>
      <form class="lesson-list" method="dialog">
        {lessons.map((lesson, index) => (
          <button
            key={lesson.id}
            class="button"
            onClick={() => openLesson(workbench, lesson, language)}
          >
            <span class="faint">{index + 1}</span> {lesson.title}
            {PASSED_BY_KIND[kind].value.includes(lesson.id) && <small class="tag">Passed</small>}
          </button>
        ))}
      </form>
    </Dialog>
  );
}
