import { expect, test } from "vitest";
import { formatAssignment, readAssignment } from "./assignment-file.ts";
import { totalPoints } from "./assignment.ts";
import { TEMPLATES } from "./built-in/templates.ts";
import { seedsOf } from "./check-task.ts";
import { MAX_PASSES, passKeyOf, withPasses } from "./pass-keys.ts";

const HEAD = "format: snakeyard-assignment\nversion: 1\ntitle: Week 1\ntasks:\n";
/** The task begins on line 5, and `more` on line 7. */
const fileWith = (more = "", target = "{ survives: true }") =>
  `${HEAD}  - title: Stay alive\n    target: ${target}\n${more.replace(/^(?=.)/gm, "    ")}`;
const taskWith = (...args) => readAssignment(fileWith(...args)).tasks[0];

test("a task needs only a title and a target", () => {
  expect(readAssignment(fileWith())).toMatchObject({
    id: "week-1",
    tasks: [
      {
        id: "stay-alive",
        kind: "bot",
        setup: { mode: "classic", options: { maxTurns: 1000 } },
        opponents: [],
        games: 10,
        need: 10,
        points: 1,
        goal: "Stay alive for 1000 turns, in all 10 games.",
      },
    ],
  });
});

test.each([
  [
    "need: 9\noptions: { maxTurns: 50 }",
    "{ score: 3 }",
    "Score 3 within 50 turns, in 9 of 10 games.",
  ],
  ["games: 2\nopponents: [greedy]", "{ wins: true }", "Beat greedy, in both games."],
  ["games: 1\nopponents: [greedy]", "{ wins: true }", "Beat greedy, in 1 game."],
  [
    "opponents: [greedy]",
    "{ survives: true, score: 1 }",
    "Score 1 and be alive at the end, in all 10 games.",
  ],
])("the goal follows from %j and %s", (more, target, goal) => {
  expect(taskWith(more, target).goal).toBe(goal);
});

test.each([
  [
    fileWith("games: ten"),
    'Line 7, column 5: games must be a whole number from 1 to 100, not "ten".',
  ],
  [`\`\`\`yaml\n${fileWith()}\`\`\`\n`, "Line 1, column 1: Delete the lines of ```"],
  [fileWith("pionts: 3"), 'Line 7, column 5: This task has no field "pionts".'],
  [fileWith("games: 3\nneed: 4"), "Line 8, column 5: It needs 4 games, but has only 3."],
  [fileWith("games: 3\ngames: 4"), 'Line 8, column 5: "games" is given twice.'],
  [fileWith("mode: snek"), /^Line 7, column 5: mode must be "classic", .* not "snek"/],
  [fileWith("options:\n  maxTurns: 9\n  width: 2"), /^Line 9, column 7: options\.width must be/],
  [fileWith("options: { wdth: 9 }"), /^Line 7, column 16: .*"wdth"/],
  [
    fileWith("options: { maxTurns: 99999 }"),
    "Line 7, column 16: A task's game has at most 20000 turns.",
  ],
  [
    fileWith("opponents: [greedy, grumpy]"),
    /^Line 7, column 25: opponents\[1\] must be .* not "grumpy"/,
  ],
  [
    fileWith("mode: portal\nopponents: [greedy]"),
    "Line 8, column 5: Portal takes no opponents, not 1.",
  ],
  [fileWith("mode: blockade"), "Line 7, column 5: Blockade takes 1 to 3 opponents, not 0."],
  [fileWith("twists: [walls, moles]"), /^Line 7, column 21: There is no built-in twist "moles"/],
  [fileWith("twists: [walls, walls]"), /^Line 7, column \d+: .*listed twice/],
  [fileWith("twists: [sour.py]"), /^Line 7, column 14: The twist "sour.py" names a file/],
  [fileWith("level: maze.txt"), /^Line 7, column 5: The level "maze.txt" names a file/],
  [fileWith("level: |\n  ....\n  .."), /^Line 7, column 5: The level can't be played/],
  [fileWith("text: Hint: look ahead"), /^Line 7, column 11: A colon here starts another field/],
  [fileWith("text: **Bold** words"), /^Line 7, column \d+: /],
  [fileWith("hint: { java: x }"), /^Line 7, column 13: hint has no field "java"/],
  [fileWith("", "{}"), /^Line 6, column 5: The target is empty/],
  [fileWith("", "{ survives: false }"), /^Line 6, column 5: The target is empty/],
  [fileWith("", "{ twist: own-game, score: 1 }"), /^Line 6, column 15: A task to write a twist/],
  [`${HEAD}  - title: A`, "Line 5, column 5: target is missing."],
  [`${HEAD}\t- title: A`, "Line 5, column 1: Indent with spaces, not tabs."],
  [HEAD, /^Line 4, column 1: tasks must be a list of 1 to 50/],
  [fileWith().replace("version: 1", "version: 2"), /^Line 2, column 1: .*Update Snakeyard/],
  ["title: Shopping", /^Line 1, column 1: This is not a Snakeyard assignment/],
  ["", /not a Snakeyard assignment/],
  ["[".repeat(20_000), /^Line 1, column \d+: /],
  ["a".repeat(600_000), "An assignment is at most 512 kB."],
])("a mistake is named, with its place (%#)", (text, message) => {
  expect(() => readAssignment(text)).toThrow(message);
});

test("no-break spaces from a web page indent and separate, and stay within a text", () => {
  const copied = fileWith("text: 100 turns")
    .replaceAll(" ", "\u00a0")
    .replace(/\{.*\}/, "{ wins: true }");
  expect(readAssignment(copied).tasks).toMatchObject([{ title: "Stay\u00a0alive" }]);
});

test("aliases may share a part, but not blow up", () => {
  const shared = `${HEAD}  - &first { title: A, games: 3, target: { wins: true } }\n  - { <<: *first, title: B }`;
  expect(readAssignment(shared).tasks[1]).toMatchObject({ title: "B", games: 3 });
  const levels = [...Array(9).keys()].map(
    (n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`,
  );
  expect(() => readAssignment(`a0: &a0 x\n${levels.join("\n")}`)).toThrow(/repeats too much/);
});

test.each(Object.keys(TEMPLATES))(
  "the %s reads the same from Windows, and once written again",
  (name) => {
    const assignment = readAssignment(TEMPLATES[name]);
    expect(readAssignment(`\uFEFF${TEMPLATES[name].replaceAll("\n", "\r\n")}`)).toEqual(assignment);
    expect(readAssignment(formatAssignment(assignment.data))).toEqual(assignment);
  },
);

test("one bot serves all the tasks, unless each has a starter", () => {
  const task = (starter) =>
    `  - { title: T, target: { wins: true }${starter ? `, starter: { python: ${starter} }` : ""} }\n`;
  const codeOf = (...starters) =>
    readAssignment(HEAD + starters.map(task).join("")).tasks.map(({ codeId, code }) => [
      codeId,
      code.python.starter,
    ]);
  expect(codeOf(null, "b", null)).toEqual(Array(3).fill(["bot", "b"]));
  expect(codeOf("a", "b")).toEqual([
    ["t", "a"],
    ["t-2", "b"],
  ]);
});

test("a task with code of its own does not take the name of the shared code", () => {
  const codeIdsOf = (...heads) => {
    const task = (head) => `  - { ${head}, target: { wins: true }, starter: { python: a } }\n`;
    return readAssignment(HEAD + heads.map(task).join("")).tasks.map(({ codeId }) => codeId);
  };
  expect(codeIdsOf("title: Twist", "title: Bot")).toEqual(["twist-task", "bot-task"]);
  expect(() => codeIdsOf("title: A, id: twist", "title: B")).toThrow(`can't have the id "twist"`);
  expect(codeIdsOf("title: A, id: twist")).toEqual(["bot"]);
});

test("a repeated title gets an id that no other title has given", () => {
  const tasks = ["Maze 3", "Maze", "Maze"].map(
    (title) => `  - { title: ${title}, target: { wins: true } }\n`,
  );
  const ids = readAssignment(HEAD + tasks.join("")).tasks.map(({ id }) => id);
  expect(ids).toEqual(["maze-3", "maze", "maze-4"]);
});

test("titles in any script give ids that differ", () => {
  const idOf = (title) => readAssignment(fileWith().replace("Week 1", title)).id;
  expect(idOf("Déjà vu!")).toBe("deja-vu");
  expect(idOf("2048")).toBe("2048");
  expect(idOf("Змея 1")).not.toBe(idOf("Уж 1"));
});

test("a chosen seed gives games that are none of the usual ones, nor another seed's", () => {
  const task = taskWith("games: 3");
  expect(seedsOf(task)).toEqual([1, 2, 3]);
  expect(new Set([undefined, 1, 2].flatMap((seed) => seedsOf(task, seed))).size).toBe(9);
});

test("a pass outlasts a change of text or points, but not of the game", () => {
  const keyOf = (more) => {
    const assignment = readAssignment(fileWith(more));
    return passKeyOf(assignment, assignment.tasks[0]);
  };
  expect(keyOf("text: New\npoints: 9")).toBe(keyOf(""));
  expect(keyOf("need: 3")).not.toBe(keyOf(""));
});

test("old passes of assignments make room, and lessons stay", () => {
  const full = ["wall", ...Array.from({ length: MAX_PASSES - 1 }, (_, at) => `#${at}`)];
  expect(withPasses(full, ["#new"])).toEqual(["wall", ...full.slice(2), "#new"]);
});

test("fractions of points add up cleanly", () => {
  expect(totalPoints([{ points: 0.1 }, { points: 0.2 }])).toBe(0.3);
});

test("a pass outlasts a change in the order of a task's options, but not in their values", () => {
  const keyWith = (options) => {
    const assignment = readAssignment(fileWith(`options: { ${options} }`));
    return passKeyOf(assignment, assignment.tasks[0]);
  };
  expect(keyWith("width: 9, height: 8")).toBe(keyWith("height: 8, width: 9"));
  expect(keyWith("width: 9, height: 8")).not.toBe(keyWith("width: 8, height: 9"));
});
