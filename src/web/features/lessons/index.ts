import { FIRST_STEPS } from "./first-steps.ts";
import type { Lesson } from "./lesson.ts";
import { LIMITED_VIEW } from "./limited-view.ts";

import { RIVALS } from "./rivals.ts";

export { checkLesson } from "./check-lesson.ts";
export type { Lesson } from "./lesson.ts";

/** In the order in which they are taken. */
export const LESSONS: readonly Lesson[] = [...FIRST_STEPS, ...LIMITED_VIEW, ...RIVALS];
