import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { expect } from "vitest";
import { readTestsOfFile } from "../../src/analysis/position-tests.ts";
import { timelineOf } from "../../src/analysis/timelines.ts";
import { formatBotTests, parseBotTests } from "../../src/arena/bot-tests.ts";
import { formatAssignment, readAssignment } from "../../src/assignments/assignment-file.ts";
import { TEMPLATES } from "../../src/assignments/built-in/templates.ts";
import { readGameFile } from "../../src/battlesnake/game-file.ts";
import { createGame, formatLevel, parseLevel, restoreGame } from "../../src/index.ts";
import { formatCampaign, readLevelFile, readLevels } from "../../src/levels/level-file.ts";
import { findProblems } from "../../src/levels/problems.ts";
import { MODES } from "../../src/modes/index.ts";
import { displayName } from "../../src/protocol/names.ts";
import { changedSettings, defaultSettings } from "../../src/protocol/competition/settings.ts";
import { verifyReplay, verifyReplayAndTwists } from "../../src/replays/playback.ts";
import { parseReplay } from "../../src/replays/read-replay.ts";
import { scoresOf } from "../../src/replays/replay-scores.ts";
import { loadTwist } from "../../src/runners/load-sandbox.ts";
import { formatScoreLine, parseScoreLine } from "../../src/server/scores/score-lines.ts";
import { parseJson } from "../../src/util/parse-json.ts";
import { check } from "../../src/util/schema.ts";
import { unpack } from "../../src/web/lib/sharing/link-compression.ts";
import { DEAD_END } from "../support/battlesnake-files.ts";
import { jsonLines, OFFICIAL_LOG, officialMove } from "../support/battlesnakes.ts";
import {
  CAMPAIGN,
  NEW_NIBBLES,
  NSNAKE,
  OLD_NIBBLES,
  OURS,
  TWISTED_CAMPAIGN,
} from "../support/level-files.ts";
import { PLAYGROUND } from "../support/setups.ts";
import { expectClear, fuzz } from "./fuzz.ts";
import { asJsonLines, mutatedJson, mutatedText } from "./mutations.ts";
import { BOT_TESTS, REPLAYS, safeMovesIn, SAVED_GAMES, TWISTED_REPLAYS } from "./samples.ts";

const json = (text) => parseJson(text, "JSON");

/** What a reader lets through must be fit to play. */
function playOn(game) {
  for (let turn = 0; turn < 3; turn++) game.step(safeMovesIn(game));
  game.observe(0);
}

function useLevels(text) {
  for (const { message } of readLevelFile(text).plans.flatMap(findProblems)) expectClear(message);
  const levels = readLevels(text);
  for (const written of levels.map(formatLevel)) {
    expect(() => parseLevel(written)).not.toThrow();
    expect(formatLevel(parseLevel(written))).toBe(written);
  }
  playOn(createGame({ mode: "campaign", seed: 1, levels: levels.map(formatLevel) }));
}

function useReplay(text) {
  const replay = parseReplay(text);
  expect(() => parseReplay(JSON.stringify(replay))).not.toThrow();
  verifyReplay(replay).problems.forEach(expectClear);
  scoresOf(replay);
}

fuzz("levels", mutatedText([OURS, CAMPAIGN, PLAYGROUND]), useLevels);

fuzz(
  "levels with twists",
  mutatedText([TWISTED_CAMPAIGN, `twists: keys, flip\n${OURS}`]),
  (text) => {
    const twistsOf = ({ twists, carried }) => ({ twists, carried });
    const { name, plans } = readLevelFile(text);
    const written = formatCampaign(name, plans);
    expect(() => readLevelFile(written)).not.toThrow();
    expect(readLevelFile(written).plans.map(twistsOf)).toEqual(plans.map(twistsOf));
    useLevels(text);
  },
);

fuzz("imports", mutatedText([NSNAKE, NEW_NIBBLES, OLD_NIBBLES]), useLevels);

fuzz("replays", mutatedJson(REPLAYS), useReplay);

fuzz("replays with twists", mutatedJson(TWISTED_REPLAYS), async (text) => {
  useReplay(text);
  const { problems } = await verifyReplayAndTwists(parseReplay(text), loadTwist);
  // A twist's own error may read like a crash of ours.
  for (const problem of problems) expectClear(problem.replace(/:\d+: \w*Error: .*/, ""));
});

fuzz("saved games", mutatedJson(SAVED_GAMES), (text) => playOn(restoreGame(json(text))));

fuzz("setups", mutatedJson(SAVED_GAMES.map(({ setup }) => setup)), (text) =>
  playOn(createGame(json(text))),
);

const packed = (text) => deflateSync(text).toString("base64url");
const links = fc.oneof(
  mutatedText([CAMPAIGN, JSON.stringify(REPLAYS[0])].map(packed)),
  fc.oneof(mutatedText([CAMPAIGN]), mutatedJson(REPLAYS)).map(packed),
);
fuzz("links", links, async (link) => {
  const text = await unpack(link);
  return text.startsWith("{") ? parseReplay(text) : readLevelFile(text);
});

const log = jsonLines(OFFICIAL_LOG);
function useGameFile(text) {
  const file = readGameFile(text);
  file.warnings?.forEach(expectClear);
  const past = timelineOf(file);
  for (const turn of [0, past.turns]) playOn(past.gameAt(turn).clone());
}
fuzz("logs", mutatedJson([[...log.slice(0, 4), log.at(-1)]], asJsonLines), useGameFile);

fuzz("move bodies", mutatedJson([officialMove(), DEAD_END.bodies]), useGameFile);

fuzz("site games", mutatedJson([DEAD_END.site, { Frames: DEAD_END.site.Frames }]), useGameFile);

fuzz("positions as tests", mutatedJson([{ ...officialMove(), accept: ["up"] }]), (text) =>
  readTestsOfFile(text, "case.json"),
);

function useAssignment(text) {
  const assignment = readAssignment(text);
  expect(readAssignment(formatAssignment(assignment.data)).tasks).toHaveLength(
    assignment.tasks.length,
  );
}
fuzz("assignments", mutatedText([TEMPLATES.example, TEMPLATES.course]), useAssignment);

fuzz("assignments' fields", mutatedJson([readAssignment(TEMPLATES.course).data]), useAssignment);

const testsFiles = BOT_TESTS.map((one) => JSON.parse(formatBotTests([one])));
fuzz("bot tests", mutatedJson(testsFiles), parseBotTests);

const scoreLines = REPLAYS.flatMap(scoresOf).map((score) => JSON.parse(formatScoreLine(score)));
fuzz("score lines", mutatedJson(scoreLines), (line) => {
  const score = parseScoreLine(line, "line");
  if (score) expect(parseScoreLine(formatScoreLine(score), "line")).not.toBeNull();
  return score !== null;
});

const settings = MODES.map(({ id }) => ({
  ...defaultSettings(id),
  deadline: REPLAYS[0].date,
}));
fuzz("event settings", mutatedJson(settings), (text) => {
  const changed = changedSettings(settings[0], json(text));
  expect(() => changedSettings(changed, changed)).not.toThrow();
});

fuzz("event names", mutatedText(["Zoë", "Две тропы", "庭 🐍"]), (typed) => {
  const name = check(displayName, typed, "name");
  expectClear(name);
  expect(check(displayName, name, "name")).toBe(name);
});
