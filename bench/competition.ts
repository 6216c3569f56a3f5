import type { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { LADDER_GAMES } from "../src/arena/ladder/games-needed.ts";
import { STARTERS } from "../src/arena/starter-bots.ts";
import { DRAFTS_PATH } from "../src/protocol/competition/drafts.ts";
import { COMPETITION_PATH, LIVE_PATH } from "../src/protocol/competition/public.ts";
import { listOf } from "../src/util/lists.ts";
import { type Visitors, withHost } from "./competition-load.ts";
import { type Benchmark, percentile, type Row, rowsOf } from "./statistics.ts";

const CROWD = 300;
const HARD_WORKERS = 10;
const JOINING_MS = 20_000;
const FOLLOWING_MS = 40_000;
const READ_EVERY_MS = 2000;
const CLASS = 30;

const ENDLESS = "export function move() { for (;;); }";
const HARD_WORKER = `import { budgetLeft, safeMoves } from "snakeyard/bot";
export function move(turn) {
  const safe = safeMoves(turn);
  while (budgetLeft() > 0.02);
  return safe[0] ?? "up";
}`;

/** No two are the same text, so that none is loaded for another. */
const ordinary = (note: string): string => `// ${note}\n${STARTERS.ts}`;

function botOf(person: number): string {
  if (person === 0) return ENDLESS;
  return person <= HARD_WORKERS ? `// ${person}\n${HARD_WORKER}` : ordinary(`${person}`);
}

export const event: Benchmark = {
  name: "event",
  title: "The default event on loopback, with its participants on the same machine",
  run: async () => [...(await crowdedRoom()), ...(await settledRoom())],
};

async function crowdedRoom(): Promise<Row[]> {
  const { visitors, gamesPerSecond, megabits, updates, usage } = await withHost(async (room) => {
    const endsAt = performance.now() + JOINING_MS + FOLLOWING_MS;
    const traffic: Traffic = { sockets: [], messages: 0 };
    const bytesRead = (): number => traffic.sockets.reduce((sum, one) => sum + one.bytesRead, 0);
    const crowd = Promise.all(listOf(CROWD, (person) => takePart(room, person, endsAt, traffic)));
    await sleep(JOINING_MS);
    const [bytesBefore, messagesBefore] = [bytesRead(), traffic.messages];
    const before = await room.ladderGames();
    await sleep(FOLLOWING_MS);
    const megabits = (8 * (bytesRead() - bytesBefore)) / FOLLOWING_MS / 1000;
    const updates = (traffic.messages - messagesBefore) / CROWD;
    const played = (await room.ladderGames()) - before;
    await crowd;
    return { visitors: room, megabits, updates, gamesPerSecond: (1000 * played) / FOLLOWING_MS };
  });
  const { readsMs, writesMs, failures } = visitors;
  return rowsOf({
    [`${CROWD} people: requests`]: readsMs.length + writesMs.length,
    "failed requests": failures,
    "median read (ms)": percentile(readsMs, 0.5),
    "99% of reads (ms)": percentile(readsMs, 0.99),
    "slowest join, submission or draft (ms)": percentile(writesMs, 1),
    "to all followers (Mbit/s)": megabits,
    "between two updates (s)": FOLLOWING_MS / 1000 / updates,
    "ladder games a second": gamesPerSecond,
    "the host's peak memory (MB)": usage.peakMegabytes,
  });
}

/** What has come over the WebSockets. */
interface Traffic {
  sockets: Socket[];
  messages: number;
}

/** Joins, submits, listens to the room, reads the standings and their own games in turn, and types. */
async function takePart(
  room: Visitors,
  person: number,
  endsAt: number,
  traffic: Traffic,
): Promise<void> {
  await sleep((person * JOINING_MS) / CROWD);
  const socket = new WebSocket(room.url + LIVE_PATH)
    .on("upgrade", ({ socket: wire }) => traffic.sockets.push(wire))
    .on("message", () => traffic.messages++)
    .on("close", () => room.failures++)
    .on("error", () => undefined);
  const token = await room.enter(`Person ${person}`, botOf(person));
  for (let read = 0; performance.now() < endsAt; read++) {
    await room.ask("GET", read % 2 === 0 ? "/standings" : "/me", token);
    if (read % 3 === person % 3) {
      const item = { id: "draft", date: "", source: ordinary(`${read}`) };
      const changes = { put: [{ store: "bots", item }], remove: [] };
      await room.ask("PUT", DRAFTS_PATH.slice(COMPETITION_PATH.length), token, changes);
    }
    await sleep(READ_EVERY_MS);
  }
  socket.removeAllListeners("close").terminate();
}

async function settledRoom(): Promise<Row[]> {
  const { settling, firstResult } = await withHost(async (room) => {
    const tokens = await Promise.all(
      listOf(CLASS, (person) => room.enter(`Person ${person}`, ordinary(`${person}`))),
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
