/** Advice for a syntax error, from the text of its line. */
import type { GuestKind } from "../../guest.ts";
import { GUEST_TERMS } from "../../guest-terms.ts";

/** Strings and comments, whose words mean nothing here. A curly quote opens no string. */
const STRING_OR_COMMENT = /(["'`])(?:\\.|(?!\1)[^\\])*\1|\/\/.*|\/\*.*?\*\//g;
/** Enough for any line that a person wrote. It keeps the patterns quick. */
const MAX_LINE_LENGTH = 500;

export const ELSE_IF = 'Write "else if", with the condition in round brackets.';
export const NOT = 'Write ! for "not", as in !found.';

/** The first that fits is given, so those that make the rest of a line meaningless come first. */
const adviceFor = (kind: GuestKind): [pattern: RegExp, advice: string][] => [
  [/^\s*#(?![\w$]+\s*[=;(])|#(?![\w$])|;\s*#/, "A comment begins with //, not with #."],
  [/\uFFFD/, "A letter on this line can't be read. Save the file as UTF-8."],
  [/[“”„‘’‚´]/, `This line has curly quotes. Type straight ones in their place: " or '.`],
  [/[≤≥≠×÷–—−]/, "This line has a sign from a word processor. Type <=, >=, !==, *, / or - for it."],
  [
    /^\s*(?:export\s+)?def\s+\w/,
    `Write "function" for "def": function name(${GUEST_TERMS[kind].argument}) { … }`,
  ],
  [/\b(?:elif|elsif|elseif)\b/, ELSE_IF],
  [
    /^\s*(?:from\s+\S+\s+import\b|import\s+\w+\s*;?\s*$)/,
    `An import is written like this: import { ${GUEST_TERMS[kind].helper} } from "snakeyard/${kind}";`,
  ],
  [
    /^\s*for\s+[\w\s,]+\b(?:in|of)\b/,
    "A loop is written for (const item of list) { … }, or for (let i = 0; i < 10; i++) { … }.",
  ],
  [/(?:^|[\s)\]"])and\b(?!\s*[=.,;:)])/, 'Write && for "and".'],
  [/(?:^|[\s)\]"])or\b(?!\s*[=.,;:)])/, 'Write || for "or".'],
  [/[\w)\]"]\s+is\s/, 'Write === for "is", and !== for "is not".'],
  [/\bnot\s+in\b/, 'Write !list.includes(item) for "not in".'],
  [/(?<![.\w$])not\s+[\w"[]/, NOT],
  [/\blambda\b[\w\s,]*:/, 'Write an arrow for "lambda", as in (cell) => cell.x.'],
  [
    /^[\s}]*(?:(?:else\s+)?if|while)(?:\s+[^\s(]|\b.*:\s*$)|^[\s}]*else\s*:/,
    "A condition goes in round brackets, and what follows in curly ones: if (a > b) { … } else { … }",
  ],
  [
    /(?:^|\()\s*(?:int|float|double|bool|boolean|String)\s+\w+\s*[=;]/,
    'A variable is declared with "let" or "const", not with its type: let count = 0;',
  ],
  [/\bawait\b/, `Remove await: a ${kind} has nothing to wait for.`],
];

/** Adds what to do to a syntax error's message, if its line shows a habit from elsewhere. */
export function withSyntaxAdvice(message: string, line = "", kind: GuestKind = "bot"): string {
  const code = line
    .slice(0, MAX_LINE_LENGTH)
    .replace(STRING_OR_COMMENT, (_text, quote) => (quote ? '""' : " "));
  return withAdvice(message, adviceFor(kind).find(([pattern]) => pattern.test(code))?.[1]);
}

export function withAdvice(message: string, advice: string | undefined): string {
  return advice === undefined ? message : `${message.replace(/\.$/, "")}. ${advice}`;
}
