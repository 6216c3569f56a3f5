import { vi } from "vitest";
import { readLevelFile } from "../../src/levels/level-file.ts";
import { OURS } from "../support/level-files.ts";
import { expectClear, fuzz } from "./fuzz.ts";
import { mutatedJson } from "./mutations.ts";
import { BOT_TESTS, REPLAYS } from "./samples.ts";

// Node has no page and no IndexedDB. This database is always empty, and takes every write.
vi.mock("../../src/web/lib/db/database.ts", () => {
  const nothing = () => Promise.resolve();
  const store = { get: nothing, put: nothing, delete: nothing, getAll: () => Promise.resolve([]) };
  const transaction = () => ({ objectStore: () => store, store });
  return { withDatabase: (work) => work({ ...store, getKey: nothing, transaction }) };
});
vi.mock("../../src/web/lib/api/server.ts", () => ({ hostsCompetition: false, server: null }));
vi.stubGlobal("addEventListener", () => undefined);
vi.stubGlobal("localStorage", { getItem: () => null, setItem: () => undefined });

const { importData } = await import("../../src/web/features/backup/backup.ts");

const item = { id: "1", date: REPLAYS[0].date };
const source = 'export const move = () => "up";';
const tests = [{ ...item, test: BOT_TESTS[0] }];
const level = { ...item, plan: readLevelFile(OURS).plans[0] };
const exports = [
  { preferences: { name: "Zoë", keys: { up: ["w"] } }, incomplete: true },
  { replays: [REPLAYS[0]] },
  { bots: [{ ...item, name: "Up", source, versions: [{ ...item, source }], tests }] },
  {
    twists: [
      { ...item, name: "Sour", source, language: "python", versions: [{ ...item, source }] },
    ],
  },
  { levels: [level, level], campaigns: [{ ...item, name: "Paths", levels: ["1"] }] },
].map((part) => ({ format: "snakeyard-data", version: 1, ...part }));

fuzz("data export", mutatedJson(exports), async (text) => {
  const { problems } = await importData(text);
  problems.forEach(expectClear);
  return problems.length === 0;
});
