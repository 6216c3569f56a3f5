export { checkLesson, type LessonCheck } from "./check-lesson.ts";
export { LESSONS } from "./course.ts";
export { goalOf, type Lesson, type LessonCode, type LessonText } from "./lesson.ts";
