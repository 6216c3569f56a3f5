import { expect, test } from "vitest";
import { findPython } from "./find-python.ts";

const python = (version: string, path: string) =>
  `[${[...version.split("."), ...Array.from(path, (letter) => letter.codePointAt(0))].join(", ")}]\r\n`;

/** Any command that is not listed fails, as the Microsoft Store's stand-in for Python does. */
const findOn = (platform, env, outputs) =>
  findPython({
    platform,
    env,
    outputOf: (command) => outputs[command.slice(0, -2).join(" ")] ?? null,
  });

const ON_WINDOWS = {
  python: python("3.12", "C:\\Users\\Zoë\\Python312\\python.exe"),
  "py -3": python("3.13", "C:\\Python313\\python.exe"),
  "C:\\my bots\\.venv\\Scripts\\python.exe": python("3.9", "the venv's"),
  "C:\\conda\\python.exe": python("3.10", "conda's"),
  "D:\\pypy.exe": python("3.11", "the chosen one"),
};
const VENV = { VIRTUAL_ENV: "C:\\my bots\\.venv" };

test.each([
  [{}, {}, "C:\\Users\\Zoë\\Python312\\python.exe"],
  [{}, { python: null }, "C:\\Python313\\python.exe"],
  [{}, { python: "Python was not found; run without arguments" }, "C:\\Python313\\python.exe"],
  [{}, { python: python("2.7", "C:\\Python27\\python.exe") }, "C:\\Python313\\python.exe"],
  [{ CONDA_PREFIX: "C:\\conda" }, {}, "conda's"],
  [{ CONDA_PREFIX: "C:\\conda", ...VENV }, {}, "the venv's"],
  [{ SNAKEYARD_PYTHON: "D:\\pypy.exe", ...VENV }, {}, "the chosen one"],
])("on Windows, with %j and %j, it finds %s", (env, changes, expected) => {
  expect(findOn("win32", env, { ...ON_WINDOWS, ...changes })).toBe(expected);
});

test("elsewhere it finds a venv's, or python3, or python", () => {
  const outputs = {
    "/v/bin/python": python("3.9", "/v/bin/python"),
    python3: python("4.0", "/usr/bin/python3"),
    python: python("3.10", "/usr/bin/python"),
  };
  expect(findOn("darwin", { VIRTUAL_ENV: "/v" }, outputs)).toBe("/v/bin/python");
  expect(findOn("linux", {}, outputs)).toBe("/usr/bin/python3");
  expect(findOn("linux", {}, { ...outputs, python3: null })).toBe("/usr/bin/python");
});

test.each([
  [{}, {}, 'no Python runs as "python", "py -3" or "python3". Install it'],
  [{}, { "py -3": python("3.8", "old") }, '3.9 or later, and "py -3" is Python 3.8. Install it'],
  [{ SNAKEYARD_PYTHON: "typo" }, ON_WINDOWS, 'no Python runs as "typo". SNAKEYARD_PYTHON chose'],
  [{ VIRTUAL_ENV: "C:\\gone" }, ON_WINDOWS, 'C:\\gone\\Scripts\\python.exe". VIRTUAL_ENV chose'],
])("with %j, it says why none will do", (env, outputs, message) => {
  expect(() => findOn("win32", env, outputs)).toThrow(message);
});
