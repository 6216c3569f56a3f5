import type { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { LADDER_GAMES } from "../src/arena/ladder/games-needed.ts";
import { STARTERS } from "../src/arena/starter-bots.ts";
import { DRAFTS_PATH } from "../src/protocol/competition/drafts.ts";
import { COMPETITION_PATH, LIVE_PATH } from "../src/protocol/competition/public.ts";
import type { Language } from "../src/sandbox/languages.ts";
import { listOf } from "../src/util/lists.ts";
import { type Visitors, withHost } from "./competition-load.ts";
import { type Build, BUILDS, inTurn, mediansByBuild, OUR_BUILD } from "./peers.ts";
import { type Benchmark, type Figures, percentile, type Row, rowsOf } from "./statistics.ts";

interface Crowd {
  people: number;
  language: Language;
  /** Without, they make only the requests that the first release knows. */
  savesDrafts: boolean;
  /** Otherwise a few bots use all their budget. */
  hasOnlyStarters?: boolean;
}

const LADDER_SPEED = "ladder games a second";
const HARD_WORKERS = 10;
const JOINING_MS = 20_000;
const FOLLOWING_MS = 40_000;
const READ_EVERY_MS = 2000;
const CLASS = 30;

interface Sources {
  /** What begins a comment. */
  comment: string;
  ordinary: string;
  endless: string;
  hardWorker: string;
}

const SOURCES: Record<Language, Sources> = {
  typescript: {
    comment: "//",
    ordinary: STARTERS.ts,
    endless: "export function move() { for (;;); }",
    hardWorker: `import { budgetLeft, safeMoves } from "snakeyard/bot";
export function move(turn) {
  const safe = safeMoves(turn);
  while (budgetLeft() > 0.02);
  return safe[0] ?? "up";
}`,
  },
  python: {
    comment: "#",
    ordinary: STARTERS.py,
    endless: "def move(turn):\n    while True: pass",
    hardWorker: `from snakeyard import budget_left, safe_moves
def move(turn):
    safe = safe_moves(turn)
    while budget_left() > 0.02: pass
    return safe[0] if safe else "up"`,
  },
};

type BotKind = Exclude<keyof Sources, "comment">;

/** No two notes give the same text, so that no bot is loaded for another. */
function sourceOf(language: Language, kind: BotKind, note: number | string): string {
  const sources = SOURCES[language];
  return `${sources.comment} ${note}\n${sources[kind]}`;
}

function kindOf(person: number): BotKind {
  if (person === 0) return "endless";
  return person <= HARD_WORKERS ? "hardWorker" : "ordinary";
}

export const event: Benchmark = {
  name: "event",
  title: "The default event on loopback, with its participants on the same machine",
  run: async () => [
    ...rowsOf(await crowdedRoom({ people: 300, language: "typescript", savesDrafts: true })),
    ...(await settledRoom()),
  ],
};

export const pythonEvent: Benchmark = {
  name: "python-event",
  title: "A crowded event on loopback, with every bot in Python",
  run: async () =>
    rowsOf(await crowdedRoom({ people: 200, language: "python", savesDrafts: true })),
};

export const ladderSpeed: Benchmark = {
  name: "ladder-speed",
  title: "The ladder of 200 people who save no drafts",
  async run() {
    const crowd: Crowd = { people: 200, language: "typescript", savesDrafts: false };
    const measure = async (build: Build): Promise<Figures> => ({
      ...(await crowdedRoom(crowd, build)),
      "the same, with only starters":
        (await crowdedRoom({ ...crowd, hasOnlyStarters: true }, build))[LADDER_SPEED] ?? NaN,
    });
    return mediansByBuild(await inTurn(BUILDS, 1, measure));
  },
};

async function crowdedRoom(crowd: Crowd, build = OUR_BUILD): Promise<Figures> {
  const { people } = crowd;
  const { visitors, gamesPerSecond, megabits, updates, usage } = await withHost(async (room) => {
    const endsAt = performance.now() + JOINING_MS + FOLLOWING_MS;
    const traffic: Traffic = { sockets: [], messages: 0 };
    const bytesRead = (): number => traffic.sockets.reduce((sum, one) => sum + one.bytesRead, 0);
    const visits = Promise.all(
      listOf(people, (person) => takePart(room, crowd, person, endsAt, traffic)),
    );
    await sleep(JOINING_MS);
    const [bytesBefore, messagesBefore] = [bytesRead(), traffic.messages];
    const before = await room.ladderGames();
    await sleep(FOLLOWING_MS);
    const megabits = (8 * (bytesRead() - bytesBefore)) / FOLLOWING_MS / 1000;
    const updates = (traffic.messages - messagesBefore) / people;
    const played = (await room.ladderGames()) - before;
    await visits;
    return { visitors: room, megabits, updates, gamesPerSecond: (1000 * played) / FOLLOWING_MS };
  }, build);
  const { readsMs, writesMs, failures } = visitors;
  return {
    [`${people} people: requests`]: readsMs.length + writesMs.length,
    "failed requests": failures,
    "median read (ms)": percentile(readsMs, 0.5),
    "99% of reads (ms)": percentile(readsMs, 0.99),
    "slowest join, submission or draft (ms)": percentile(writesMs, 1),
    "to all followers (Mbit/s)": megabits,
    "between two updates (s)": FOLLOWING_MS / 1000 / updates,
    "the host's peak memory (MB)": usage.peakMegabytes,
    [LADDER_SPEED]: gamesPerSecond,
  };
}

/** What has come over the WebSockets. */
interface Traffic {
  sockets: Socket[];
  messages: number;
}

/** Joins, submits, listens to the room, reads the standings and their own games in turn, and types. */
async function takePart(
  room: Visitors,
  { people, language, savesDrafts, hasOnlyStarters }: Crowd,
  person: number,
  endsAt: number,
  traffic: Traffic,
): Promise<void> {
  await sleep((person * JOINING_MS) / people);
  const socket = new WebSocket(room.url + LIVE_PATH)
    .on("upgrade", ({ socket: wire }) => traffic.sockets.push(wire))
    .on("message", () => traffic.messages++)
    .on("close", () => room.failures++)
    .on("error", () => undefined);
  const token = await room.enter(
    `Person ${person}`,
    sourceOf(language, hasOnlyStarters ? "ordinary" : kindOf(person), person),
    language === "python" ? language : undefined,
  );
  for (let read = 0; performance.now() < endsAt; read++) {
    await room.ask("GET", read % 2 === 0 ? "/standings" : "/me", token);
    if (savesDrafts && read % 3 === person % 3) {
      const item = {
        id: "draft",
        date: "",
        language,
        source: sourceOf(language, "ordinary", read),
      };
      const changes = { put: [{ store: "bots", item }], remove: [] };
      await room.ask("PUT", DRAFTS_PATH.slice(COMPETITION_PATH.length), token, changes);
    }
    await sleep(READ_EVERY_MS);
  }
  socket.removeAllListeners("close").terminate();
}

async function settledRoom(): Promise<Row[]> {
  const ordinary = (note: number | string): string => sourceOf("typescript", "ordinary", note);
  const { settling, firstResult } = await withHost(async (room) => {
    const tokens = await Promise.all(
      listOf(CLASS, (person) => room.enter(`Person ${person}`, ordinary(person))),
    );
    const seconds = await room.waitForStandings(
      (all) => all.every(({ games }) => games >= LADDER_GAMES.rest),
      600,
    );
    const began = performance.now();
    await room.ask("PUT", "/bot", tokens[0], { source: ordinary("better") });
    await room.waitForStandings(
      (all) => all.some(({ version, games }) => version === 2 && games > 0),
      60,
    );
    return { settling: seconds, firstResult: (performance.now() - began) / 1000 };
  });
  return rowsOf({
    [`${CLASS} people: until all rest (s)`]: settling,
    "then a new version's first result (s)": firstResult,
  });
}
