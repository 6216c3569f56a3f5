import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { runProgram, startProgram } from "../support/program.ts";
import { runCommand } from "../support/run-command.ts";

test("--version prints the package's", async () => {
  expect(await runProgram("--version")).toEqual({
    status: 0,
    stdout: `${manifest.version}\n`,
    stderr: "",
  });
});

test("--help groups the commands by job, and fits a narrow terminal", async () => {
  const { status, stdout } = await runCommand("--help");
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Look at a game:\n {2}view .*\n {2}analyse .*\n {2}verify .*\n\n/m);
  expect(stdout).not.toContain("Commands:");
  expect(stdout).not.toMatch(/.{81}/);
});

test.each([
  [["verfy", "game.json"], "Did you mean verify?"],
  [["--prot", "0"], "Did you mean --port?"],
  [["verify"], "missing required argument"],
  [["play", "extra"], "too many arguments"],
  [["\u001b[2J"], "unknown command '�[2J'"],
  [["--port", "65536"], "--port must be a whole number from 0 to 65535, not 65536."],
  [["--port", "1e3"], 'not "1e3"'],
  [["--bind", ""], "--bind must be an address"],
  [["--bind", "192.168.1"], "--bind must be an address"],
  [["--bind", "localhost:80"], "--bind must be an address"],
  [["--data", ""], "--data must name a folder"],
])("the wrong call %j exits with 2", async (args, cause) => {
  const result = await runCommand(...args);
  expect(result).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
  expect(result.stderr).not.toMatch(/^\s+at /m);
});

test("a reader that leaves early is no error", async () => {
  const { child, ended } = startProgram(["--help"]);
  child.stdout.destroy();
  expect(await ended).toMatchObject({ status: 0, stderr: "" });
});

const NPM_START = { npm_lifecycle_event: "start", npm_package_name: "snakeyard" };

test.each([
  [["0.0.0.0"], { npm_config_bind: "true" }, "error: npm took --bind for itself."],
  [["host"], { npm_config_public_url: "http://a" }, "error: npm took --public-url for itself."],
  [["verify"], { npm_config_json: "true" }, "warning: npm took --json for itself."],
])("npm start %j, with the -- lost and so %j, says what to type", async (args, kept, message) => {
  const { status, stderr } = await startProgram(args, { ...NPM_START, ...kept }).ended;
  expect(status).toBe(2);
  expect(stderr).toContain(message);
  expect(stderr).toContain("npm.cmd start -- ");
});

test.each([
  [["--version"], NPM_START],
  [["help"], { ...NPM_START, npm_package_name: "somebody-elses" }],
])("npm's settings do not stop %j under %j", async (args, env) => {
  const { ended } = startProgram(args, { ...env, npm_config_port: "1" });
  expect(await ended).toMatchObject({ status: 0, stderr: "" });
});
