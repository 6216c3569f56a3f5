export { checkLesson, type LessonCheck } from "./check-lesson.ts";
export { LESSONS } from "./course.ts";
export { goalOf, type Lesson, type LessonCode, type LessonText } from "./lesson.ts";
export { checkTwistLesson, TWIST_TRIAL_TURNS } from "./twists/check-twist-lesson.ts";
export { TWIST_LESSONS } from "./twists/course.ts";
export { CURIOUS_BOT } from "./twists/curious-bot.ts";
