/** Answers to the lessons on twists, made of the code that their texts and hints show. */
import { TWIST_LESSONS } from "../../src/web/features/lessons/twists/course.ts";

const spansIn = (text) => Array.from(text.matchAll(/`([^`]+)`/g), ([, code]) => code);
const blocksIn = ({ text }) =>
  text.filter((one) => one.startsWith("```")).flatMap((one) => one.split("\n").slice(1, -1));

/** Python's hints name an `if`, and then what stands under it. */
const withIndents = (lines) =>
  lines.map((line, index) => (lines[index - 1]?.endsWith(":") ? `    ${line}` : line));

/** The lines to write at YOUR TURN. */
function hintedLines({ id, code }, language) {
  const hinted = withIndents(spansIn(code[language].hint));
  if (id === "plum") return hinted;
  const counting = blocksIn(TWIST_LESSONS.find((one) => one.id === "count").code[language]);
  const rock = code[language].text.flatMap(spansIn).filter((one) => one.includes('"rock"'));
  return [...counting, ...rock, ...hinted];
}

export function withAnswer(starter, lines) {
  return starter.replace(/^( *).*YOUR TURN.*/m, (_line, indent) =>
    lines.map((line) => indent + line).join("\n"),
  );
}

export function named(source) {
  return source.replace("My game", "Gem rush").replace("Write the rule here.", "Five gems win.");
}

export function answeredTwist(lesson, language) {
  return named(withAnswer(lesson.code[language].starter, hintedLines(lesson, language)));
}
