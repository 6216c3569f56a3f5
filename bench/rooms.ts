/** Rooms on the built server, on loopback. Each run ends with its games. */
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { sameCell, turnLeft, turnRight } from "../src/engine/directions.ts";
import { type Cell, DIRECTIONS } from "../src/engine/types.ts";
import { PING_INTERVAL_MS, RoomClient } from "../src/netcode/room-client.ts";
import type { PageMessage, ServerMessage } from "../src/protocol/rooms/messages.ts";
import { ROOMS_PATH, type RoomTicket } from "../src/protocol/rooms/routes.ts";
import { itemAt, listOf } from "../src/util/lists.ts";
import { startDelayingProxy } from "./delaying-proxy.ts";
import { firstLineOf, inScratchFolder, startMeasured, type Usage } from "./program.ts";
import { type Benchmark, percentile, rowsOf } from "./statistics.ts";

/** That of a game of Party, unless it is changed. */
const GAME_SECONDS = 180;
/** About what a lively player makes. */
const TURNS_PER_SECOND = 2.5;
const FRAME_MS = 1000 / 60;
/** A WebSocket frame's header, and the TCP and IP headers of its packet. */
const BYTES_PER_MESSAGE = 4 + 52;

export const roomLag: Benchmark = {
  name: "room-lag",
  title: "Eight people and four bots in a room, through a proxy that adds 40 ms ± 20 each way",
  async run() {
    const counts = { turns: 0, onTheCell: 0 };
    await withServer(async (port) => {
      const proxy = await startDelayingProxy(port, 40, 20);
      const tickets = await fillRoom(port, 8, 4);
      const pages = await Promise.all(tickets.map((ticket) => openSocket(proxy.port, ticket)));
      const played = pages.map((socket, seat) => playAsPage(socket, itemAt(tickets, seat), counts));
      await sleep(2000);
      await ask(port, "POST", "/game", itemAt(tickets, 0));
      await Promise.all(played).finally(() => proxy.close());
    });
    return rowsOf({
      turns: counts.turns,
      "taken on the cell where the player saw them (%)": (100 * counts.onTheCell) / counts.turns,
    });
  },
};

export const roomLoad: Benchmark = {
  name: "room-load",
  title: "Twenty rooms of 32 people, whose pages are on the same two cores",
  async run() {
    const lateMs: number[] = [];
    const rates: number[] = [];
    const usage = await withServer(async (port) => {
      const rooms = [];
      for (let room = 0; room < 20; room++) rooms.push(await fillRoom(port, 32, 0));
      await Promise.all(
        rooms.map(async (tickets) => {
          const pages = await Promise.all(tickets.map((ticket) => openSocket(port, ticket)));
          const played = pages.map((socket, seat) =>
            pressAtRandom(socket, itemAt(tickets, seat), seat === 0 ? lateMs : null),
          );
          await sleep(2000 + 2000 * Math.random());
          await ask(port, "POST", "/game", itemAt(tickets, 0));
          rates.push(...(await Promise.all(played)));
        }),
      );
    });
    return rowsOf({
      steps: lateMs.length,
      "at a page within 10 ms of their time (%)":
        (100 * lateMs.filter((ms) => ms <= 10).length) / lateMs.length,
      "the median step is late by (ms)": percentile(lateMs, 0.5),
      "99% are late by at most (ms)": percentile(lateMs, 0.99),
      "the most that a page receives (kB a second)": Math.max(...rates) / 1000,
      "the server's share of one core (%)": (100 * usage.cpuSeconds) / usage.seconds,
      "the server's peak memory (MB)": usage.peakMegabytes,
    });
  },
};

function withServer(use: (port: number) => Promise<void>): Promise<Usage> {
  return inScratchFolder(async (data) => {
    const server = startMeasured(["play", "--port", "0", "--data", data, "--no-open", "--json"]);
    const { url } = await firstLineOf<{ url: string }>(server);
    const tooLong = sleep(2000 * GAME_SECONDS, null, { ref: false }).then(() => {
      throw new Error("The games did not end.");
    });
    await Promise.race([use(Number(new URL(url).port)), tooLong]).finally(() => server.stop());
    return server.ended;
  });
}

async function ask<Answer>(
  port: number,
  method: string,
  path: string,
  ticket?: RoomTicket,
  body?: unknown,
): Promise<Answer> {
  const url = `http://127.0.0.1:${port}${ROOMS_PATH}${ticket ? `/${ticket.code}` : ""}${path}`;
  const headers = { authorization: `Bearer ${ticket?.token}` };
  const response = await fetch(url, { method, headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
  return (await response.json()) as Answer;
}

/** The first ticket is the maker's. */
async function fillRoom(port: number, people: number, bots: number): Promise<RoomTicket[]> {
  const maker = await ask<RoomTicket>(port, "POST", "", undefined, { name: "Player 1" });
  for (const bot of listOf(bots, () => ({ kind: "built-in", name: "careful" }))) {
    await ask(port, "POST", "/bots", maker, { name: "Careful", bot });
  }
  const tickets = [maker];
  while (tickets.length < people) {
    tickets.push(
      await ask(port, "POST", "/members", maker, { name: `Player ${tickets.length + 1}` }),
    );
  }
  return tickets;
}

async function openSocket(port: number, { code }: RoomTicket): Promise<WebSocket> {
  const socket = new WebSocket(`ws://127.0.0.1:${port}${ROOMS_PATH}/${code}/socket`);
  await once(socket, "open");
  return socket;
}

/** The pages' own client, at 60 frames a second. It turns at random moments, as a person might. */
async function playAsPage(
  socket: WebSocket,
  { token }: RoomTicket,
  counts: { turns: number; onTheCell: number },
): Promise<void> {
  const client = new RoomClient(
    (message) => socket.send(JSON.stringify(message)),
    () => performance.now(),
  );
  const seenOn = new Map<number, Cell>();
  socket.on("message", (data: Buffer) => {
    const message = JSON.parse(data.toString()) as ServerMessage;
    client.receive(message);
    const { game } = client;
    if (message.type !== "step" || !game) return;
    const seen = seenOn.get(message.played?.find(([seat]) => seat === game.seat)?.[1] ?? 0);
    const head = game.confirmed.previous?.snakes[game.seat ?? -1]?.body[0];
    if (!seen || !head) return;
    counts.turns++;
    if (sameCell(seen, head)) counts.onTheCell++;
  });
  client.greet(token);
  const pings = setInterval(() => client.ping(), PING_INTERVAL_MS);
  while (!client.game?.confirmed.position.over && socket.readyState === socket.OPEN) {
    client.advance();
    // A key comes between two frames, and is for what the first of them showed.
    await sleep(FRAME_MS);
    const { game } = client;
    const snake = game?.shown.position.snakes[game.seat ?? -1];
    if (!game || !snake || game.nextTurn || Math.random() > (TURNS_PER_SECOND * FRAME_MS) / 1000)
      continue;
    if (!client.steer((Math.random() < 0.5 ? turnLeft : turnRight)(snake.heading))) continue;
    seenOn.set(game.pending.at(-1)?.sequence ?? -1, itemAt(snake.body, 0));
  }
  clearInterval(pings);
  socket.close();
}

/**
 * Sends what a page does, but runs no game, or 640 of them would take the server's cores.
 * @param lateMs Is given how long after its time each step was here.
 * @returns The bytes that it received in a second of the game.
 */
async function pressAtRandom(
  socket: WebSocket,
  { token }: RoomTicket,
  lateMs: number[] | null,
): Promise<number> {
  const send = (message: PageMessage): void => socket.send(JSON.stringify(message));
  let [bytes, sequence, startedAt, dueAt] = [0, 0, 0, 0];
  // The quickest trip to the server gives the offset between the clocks, and errs towards lateness.
  let offsetMs = Infinity;
  const ended = new Promise<number>((resolve) => {
    socket.on("message", (data: Buffer) => {
      const nowMs = performance.now();
      bytes += data.length + BYTES_PER_MESSAGE;
      const json = data.toString();
      if (json.includes('"result":{')) resolve((1000 * bytes) / (nowMs - startedAt));
      if (!lateMs && !json.startsWith('{"type":"game"')) return;
      const message = JSON.parse(json) as ServerMessage;
      if (message.type === "pong")
        offsetMs = Math.min(offsetMs, message.receivedAt - message.sentAt);
      if (message.type === "game") [startedAt, bytes] = [nowMs, data.length];
      if (message.type === "step") lateMs?.push(nowMs + offsetMs - dueAt);
      if ("dueAt" in message) dueAt = message.dueAt;
    });
  });
  send({ type: "hello", token });
  await sleep(PING_INTERVAL_MS * Math.random());
  const timers = [
    setInterval(
      () => send({ type: "ping", sentAt: performance.now(), isHidden: false }),
      PING_INTERVAL_MS,
    ),
    setInterval(() => {
      const move = itemAt(DIRECTIONS, Math.floor(Math.random() * DIRECTIONS.length));
      if (startedAt) send({ type: "input", game: 1, sequence: ++sequence, turn: 0, move });
    }, 1000 / TURNS_PER_SECOND),
  ].map((timer) => timer.unref());
  // As a page does, it stays in the room. The server's end closes its socket.
  socket.on("error", () => undefined);
  return ended.finally(() => timers.forEach(clearInterval));
}
