import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../../../test/support/scratch-folder.ts";
import { lockTournamentFolder } from "./folder.ts";

test.each([
  ["standings.csv", /would be overwritten/],
  ["tournament.json", /Can't use the tournament/],
])("a folder that is refused for its %s is not left locked", async (file, refusal) => {
  const path = scratchFolder({ [file]: "something else" });
  await expect(lockTournamentFolder(path)).rejects.toThrow(refusal);

  rmSync(join(path, file));
  const folder = await lockTournamentFolder(path);
  onTestFinished(folder.unlock);
  expect(folder.existing).toBeNull();
});
