import { expect, test } from "vitest";
import { scratchFolder } from "../../../test/support/scratch-folder.ts";
import { openCompetition } from "./open-competition.ts";

test("a folder whose database can't be used is not left locked", async () => {
  const dataFolder = scratchFolder({ "events.sqlite": "" });
  for (let attempt = 0; attempt < 2; attempt++) {
    await expect(openCompetition({ dataFolder })).rejects.toThrow("it is empty");
  }
});
