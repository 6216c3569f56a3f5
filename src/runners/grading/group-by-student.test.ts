import { expect, test } from "vitest";
import { tempPathFor } from "../../platform/temp-files.ts";
import { pageNamesOf } from "./feedback-page.ts";
import { groupByStudent } from "./group-by-student.ts";

const group = (...paths) =>
  groupByStudent(
    paths.map((path) => ({ path })),
    ["Loops"],
  );
const filesOf = (...paths) =>
  Object.fromEntries(
    group(...paths).submissions.map(({ name, files }) => [name, files.map(({ path }) => path)]),
  );

test("Moodle's folders and files, old and new", () => {
  expect(
    filesOf(
      "Ada Lovelace_11_assignsubmission_file_/bot.py",
      "Ada Lovelace_11_assignsubmission_onlinetext_/onlinetext.html",
      "Bo Li_12_assignsubmission_file/lib/way.py",
      "Bo Li_13_assignsubmission_file_my_bot_2.py",
      "Default group_assignsubmission_file/essay.pdf",
    ),
  ).toEqual({
    "Ada Lovelace": ["bot.py", "onlinetext.html"],
    "Bo Li (12)": ["lib/way.py"],
    "Bo Li (13)": ["my_bot_2.py"],
    "Default group": ["essay.pdf"],
  });
});

test("Canvas's files: late, sent again, typed and anonymous", () => {
  const paths = [
    "lovelaceada_11_901_bot-1.py",
    "lovelaceada_11_902_way_2_3_x.py",
    "libo_LATE_12_903_bot.ts",
    "kimjo_13_text.html",
    "anon_x7Qp2_904_bot.py",
    "LATE_anon_a1b2c_905_bot.py",
  ];
  expect(filesOf(...paths)).toEqual({
    anon_a1b2c: ["bot.py"],
    anon_x7Qp2: ["bot.py"],
    kimjo: ["kimjo_13_text.html"],
    libo: ["bot.ts"],
    lovelaceada: ["bot-1.py", "way_2_3_x.py"],
  });
  const late = group(...paths).submissions.filter(({ isLate }) => isLate);
  expect(late.map(({ name }) => name)).toEqual(["anon_a1b2c", "libo"]);
});

test.each([
  [
    ["Ada Lovelace - Loops.py", "bot - Bo Li.py", "Cy - Loops (1).py"],
    ["Ada Lovelace", "Bo Li", "Cy"],
  ],
  [
    ["Final Project - Ada.py", "Final Project - Bo.py", "Final Project - Cy.zip"],
    ["Ada", "Bo", "Cy"],
  ],
  [
    ["Ada - bot.py", "Ada - helper.py", "Bo Li - Loops.docx", "Loops - Instructions.pdf"],
    ["Ada", "Bo Li"],
  ],
  [
    ["Loops/bot.py", "Loops/bot(1).py", "Loops/ada.py"],
    ["ada", "bot", "bot(1)"],
  ],
  [
    ["ada.py", "ada (1).py", "Ada - Copy.py", "ada.ts", "bo.py.txt", "j.r. cy.js"],
    ["Ada", "bo", "j.r. cy"],
  ],
  [
    ["9b/Loops/Ada/bot.py", "9b/Loops/Bo/", "9b/list.xlsx"],
    ["Ada", "Bo"],
  ],
  [["Ada/bot.py", "Ada/twist.py"], ["Ada"]],
  [["Ada_11_assignsubmission_file/ada.py"], ["Ada"]],
  [
    ["ada.zip", "bo.ipynb", "cy.tar.gz"],
    ["ada", "bo", "cy"],
  ],
])("the students of %j", (paths, names) => {
  expect(Object.keys(filesOf(...paths))).toEqual(names);
});

test("a document that is nobody's is passed over, and named", () => {
  expect(group("ada.py", "Marking Scheme.pdf", "snakeyard.pyi").passedOver).toEqual([
    "Marking Scheme.pdf",
    "snakeyard.pyi",
  ]);
});

test("every student's page has a name of its own, on any system", () => {
  expect(pageNamesOf(["Zoë", "zoë", "../x", "CON", "=1+1", "", "-rf"])).toEqual(
    ["Zoë", "zoë 2", "_x", "CON_", "_1_1", "_", "_rf"].map((stem) => `${stem}.html`),
  );
});

test("a page's name fits in 255 bytes, even while it is written", () => {
  for (const page of pageNamesOf(Array(100).fill("𠮷".repeat(60)))) {
    expect(page).toMatch(/^𠮷{50}( \d+)?\.html$/u);
    expect(Buffer.byteLength(tempPathFor(page))).toBeLessThanOrEqual(255);
  }
});
