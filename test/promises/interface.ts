import { readFileSync } from "node:fs";
import * as botApi from "../../src/bot-api/index.ts";
import { BUILT_IN_BOTS } from "../../src/bots/index.ts";
import { createProgram } from "../../src/cli/program.ts";
import { TwistContext } from "../../src/game/twists/twist-context.ts";
import * as library from "../../src/index.ts";
import { MODES } from "../../src/modes/index.ts";
import { TWIST_IDS } from "../../src/twist-api/built-in-ids.ts";
import * as twistApi from "../../src/twist-api/index.ts";

function linesOfCommand(command, parent = "") {
  const name = `${parent} ${command.name()}`.trim();
  const flags = command.options.flatMap(({ short, long, required, argChoices }) => [
    ...[short, long].filter(Boolean).map((flag) => `${flag}${required ? " VALUE" : ""}`),
    ...(argChoices ?? []).map((choice) => `${long} ${choice}`),
  ]);
  return [
    name,
    ...flags.map((flag) => `${name} ${flag}`),
    ...command.commands.flatMap((child) => linesOfCommand(child, name)),
  ];
}

/** The stub's names, each of a class after the name of that class. */
function pythonNames() {
  const url = new URL("../../src/sandbox/python/guest/snakeyard/__init__.pyi", import.meta.url);
  const stub = readFileSync(url, "utf8").replace(/""".*?"""|\(.*?\)/gs, "");
  let owner = "";
  return Array.from(stub.matchAll(/^( {4})?(?:def |class )?([a-z]\w*)(?::| ->| =)/gim), (found) =>
    found[1] ? `${owner}.${found[2]}` : (owner = found[2]),
  );
}

/** A line for each thing that a user's program may name. */
export function publicInterface() {
  const game = library.createGame({ mode: "classic", seed: 0 });
  return [
    ...Object.keys(library).map((name) => `export snakeyard ${name}`),
    ...Object.keys(botApi).map((name) => `export snakeyard/bot ${name}`),
    ...Object.keys(twistApi).map((name) => `export snakeyard/twist ${name}`),
    ...pythonNames().map((name) => `python ${name}`),
    ...Object.getOwnPropertyNames(TwistContext.prototype)
      .filter((name) => name !== "constructor")
      .map((name) => `field TwistGame.${name}`),
    ...TWIST_IDS.map((id) => `twist ${id}`),
    ...Object.keys(game.observe(0)).map((name) => `field Turn.${name}`),
    ...Object.keys(game.position()).map((name) => `field Position.${name}`),
    ...BUILT_IN_BOTS.map(({ name }) => `bot ${name}`),
    ...MODES.flatMap(({ id, options }) =>
      Object.entries(options).flatMap(([name, option]) => [
        `option ${id} ${name}, by default ${option.default}`,
        ...(option.control.choices ?? []).map((choice) => `option ${id} ${name}=${choice}`),
      ]),
    ),
    ...linesOfCommand(createProgram()),
  ];
}
