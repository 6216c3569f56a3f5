/** Rooms with no socket and no thread, on fake timers, and pages that reach them over a bad network. */
import { onTestFinished, vi } from "vitest";
import { turnLeft, turnRight } from "../../src/engine/directions.ts";
import { Random } from "../../src/engine/random.ts";
import { PING_INTERVAL_MS, RoomClient } from "../../src/netcode/room-client.ts";
import { replayId } from "../../src/replays/replay-scores.ts";
import { GameWorker } from "../../src/server/rooms/game-worker.ts";
import { Rooms } from "../../src/server/rooms/rooms.ts";

/** A room's thread, but on this one. Its arguments are copied, as they are between threads. */
export function inProcessThread() {
  const worker = new GameWorker();
  const remote =
    (method) =>
    async (...args) =>
      worker[method](...structuredClone(args));
  const methods = ["startBots", "askBots", "startTwists", "stepTwists"];
  return {
    ...Object.fromEntries(methods.map((method) => [method, remote(method)])),
    close: () => undefined,
  };
}

export const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

export function testRoom(settings = {}, services = {}) {
  vi.useFakeTimers({
    toFake: [
      "setTimeout",
      "clearTimeout",
      "setInterval",
      "clearInterval",
      "setImmediate",
      "performance",
    ],
  });
  const replays = [];
  let seeds = 0;
  const rooms = new Rooms({
    urls: () => [],
    newSeed: () => ++seeds,
    openThread: inProcessThread,
    saveGame: async (replay) =>
      replayId(replays[replays.push(JSON.parse(JSON.stringify(replay))) - 1]),
    ...services,
  });
  onTestFinished(() => {
    rooms.close();
    vi.useRealTimers();
  });
  const room = rooms.open(null);
  room.changeSettings({ fillsWithBots: false, ...settings });
  const join = (name, network) => new TestPage(room, room.join(name), network);
  return { rooms, room, replays, join };
}

/** A page whose clock is not the server's. Its messages keep their order, and die with their connection. */
export class TestPage {
  closedFor = null;
  resyncs = 0;
  link = null;

  constructor(room, member, { delayMs = 0, jitterMs = 0, seed = 1 } = {}) {
    Object.assign(this, { room, member, delayMs, jitterMs, random: Random.fromSeed(seed) });
    this.reload();
    setInterval(() => this.client.ping(), PING_INTERVAL_MS);
  }

  get game() {
    return this.client.game;
  }

  get state() {
    return this.client.state;
  }

  get snake() {
    return this.game.confirmed.position.snakes[this.game.seat];
  }

  reload() {
    const offsetMs = this.random.below(1_000_000);
    const send = (message) => {
      if (message.type === "resync") this.resyncs++;
      this.carry("up", JSON.stringify(message), (peer, arrived) => {
        if (arrived.type === "hello") this.room.connect(peer, this.member);
        else this.room.receive(peer, arrived);
      });
    };
    this.client = new RoomClient(send, () => performance.now() + offsetMs);
    this.connect();
  }

  connect() {
    const peer = {
      send: (json) =>
        this.link?.peer === peer &&
        this.carry("down", json, (_, arrived) => this.client.receive(arrived)),
      close: (reason) => this.link?.peer === peer && (this.closedFor = reason),
    };
    this.link = { peer, up: 0, down: 0 };
    this.client.greet(this.member?.token);
  }

  /** @param isNoticed False for Wi-Fi that just goes, of which the server hears nothing. */
  drop(isNoticed = true) {
    if (isNoticed && this.link) this.room.disconnect(this.link.peer);
    this.link = null;
  }

  /** One frame, in which it may turn. Returns the input, if it made one. */
  playFrame(turnPercent) {
    this.client.advance();
    const snake = this.game?.shown.position.snakes[this.game.seat];
    if (!snake || !this.random.chance(turnPercent)) return undefined;
    const move = this.random.pick([turnLeft, turnRight])(
      this.game.pending.at(-1)?.move ?? snake.heading,
    );
    return this.client.steer(move) ? this.game.pending.at(-1) : undefined;
  }

  carry(way, json, deliver) {
    const { link } = this;
    if (!link) return;
    const delayMs = this.delayMs + this.random.below(2 * this.jitterMs + 1) - this.jitterMs;
    link[way] = Math.max(link[way], performance.now() + delayMs);
    setTimeout(
      () => this.link === link && deliver(link.peer, JSON.parse(json)),
      link[way] - performance.now(),
    );
  }
}
