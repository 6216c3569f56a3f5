import { insertNewlineAndIndent } from "@codemirror/commands";
import { indentOnInput } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { expect, test } from "vitest";
import { pythonIndenting } from "./indenting.ts";

/** Types the keys at the "‸", where "\b" takes back four spaces. */
function type(keys, marked = "‸") {
  let state = EditorState.create({
    doc: marked.replace("‸", ""),
    selection: { anchor: marked.indexOf("‸") },
    extensions: [pythonIndenting, indentOnInput()],
  });
  for (const key of keys) {
    const { head } = state.selection.main;
    if (key === "\n") insertNewlineAndIndent({ state, dispatch: (done) => (state = done.state) });
    else if (key === "\b") state = state.update({ changes: { from: head - 4, to: head } }).state;
    else state = state.update(state.replaceSelection(key), { userEvent: "input.type" }).state;
  }
  return state.doc.toString();
}

test.each([
  "def move(turn):\n    if a:\n        return 1\n    return 2\nx = 1",
  "def move(turn):\n    if a:\n        b = 1\n    elif c:\n        b = 2\n    else:\n        b = 3",
  "def move(turn):\n    if a:\n        return 1\n    else:\n        pass\n    b = 1",
  "def move(turn):\n    for a in b:\n        if a:\n            continue\n        c = 1",
  "def move(turn):\n    if a:\n        if b:\n            return 1\n        else:\n            c = 1",
  "def move(turn):\n    if a:  # why\n        b = 1\n\n        c = 2",
  "def move(turn):\n    if a: return 1\n    b = 1",
  "def move(turn):\n    try:\n        a = 1\n    except KeyError:\n        a = 2",
  "def move(turn):\n    if a:\n        return 1\n\n    b = 1",
])("typed without any indenting, this comes out right: %j", (code) => {
  expect(type(code.replace(/^ +/gm, ""))).toBe(code);
});

test("a block that was left by Backspace stays left", () => {
  expect(type("def f():\nif a:\nb = 1\n\b\nc = 2\nd = 3")).toBe(
    "def f():\n    if a:\n        b = 1\n\n    c = 2\n    d = 3",
  );
});

test.each([
  ["def f():\n    if a:‸\n    return 1\n", "def f():\n    if a:\n        x\n    return 1\n"],
  ["def f():\n    a = 1‸\n    return 1\n", "def f():\n    a = 1\n    x\n    return 1\n"],
  ["def f():\n  if a:\n    b = 1‸", "def f():\n  if a:\n    b = 1\n    x"],
  ["def f():\n\n\tif a:‸", "def f():\n\n\tif a:\n\t\tx"],
  ["def f():\n    return [‸]\n", "def f():\n    return [\n        x\n    ]\n"],
  ["def f():\n    return [a,‸\n    ]\n", "def f():\n    return [a,\n            x\n    ]\n"],
  ["def f():\n    ‸return 1\n", "def f():\n    \n    xreturn 1\n"],
])("Enter within %j", (before, after) => expect(type("\nx", before)).toBe(after));
