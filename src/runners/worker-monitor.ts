import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { MAX_SNAKES } from "../engine/types.ts";
import { killTree, type Program, spawnTree } from "../platform/process-tree.ts";

const Slot = { heartbeats: 0, seat: 1, turn: 2, allowedMs: 3, closed: 4, firstProcess: 5 } as const;
const SLOTS = Slot.firstProcess + MAX_SNAKES;
const NO_PROCESS = 0;
const STARTING = -1;
const MAX_SPAWN_MS = 2000;

/** A call of a native bot, which only stopping the thread can cut short. */
export interface NativeCall {
  readonly seat: number;
  readonly turn: number;
  readonly allowedMs: number;
}

/**
 * What a thread is doing, in memory that it shares with the pool. A thread that is stuck sends no
 * messages, and a message for each move would cost more than a quick bot's move does.
 */
export class WorkerMonitor {
  readonly memory: SharedArrayBuffer;
  private readonly slots: Int32Array;

  constructor(memory = new SharedArrayBuffer(SLOTS * Int32Array.BYTES_PER_ELEMENT)) {
    this.memory = memory;
    this.slots = new Int32Array(memory);
  }

  /** Rises while the thread makes progress. */
  get heartbeats(): number {
    return Atomics.load(this.slots, Slot.heartbeats);
  }

  get call(): NativeCall | null {
    const allowedMs = Atomics.load(this.slots, Slot.allowedMs);
    if (allowedMs === 0) return null;
    const seat = Atomics.load(this.slots, Slot.seat);
    return { seat, turn: Atomics.load(this.slots, Slot.turn), allowedMs };
  }

  get isClosed(): boolean {
    return Atomics.load(this.slots, Slot.closed) === 1;
  }

  heartbeat(): void {
    Atomics.add(this.slots, Slot.heartbeats, 1);
  }

  beginCall(seat: number, turn: number, allowedMs: number): void {
    this.heartbeat();
    this.slots[Slot.seat] = seat;
    this.slots[Slot.turn] = turn;
    Atomics.store(this.slots, Slot.allowedMs, allowedMs);
  }

  endCall(): void {
    Atomics.store(this.slots, Slot.allowedMs, 0);
  }

  /** Starts a seat's process, where `close` will find it even if that comes at the same moment. */
  spawn(seat: number, program: Program): ChildProcessWithoutNullStreams {
    const slot = Slot.firstProcess + seat;
    let child: ChildProcessWithoutNullStreams | undefined;
    Atomics.store(this.slots, slot, STARTING);
    try {
      if (this.isClosed) throw new Error("the game was stopped");
      child = spawnTree(program);
      return child;
    } finally {
      Atomics.store(this.slots, slot, child?.pid ?? NO_PROCESS);
      Atomics.notify(this.slots, slot);
    }
  }

  /** Gives a seat a process that is running already. */
  adopt(seat: number, pid: number): void {
    Atomics.store(this.slots, Slot.firstProcess + seat, pid);
    if (this.isClosed) this.kill(seat);
  }

  /** Leaves a seat's process running, whatever becomes of the seat. */
  forget(seat: number): void {
    Atomics.store(this.slots, Slot.firstProcess + seat, NO_PROCESS);
  }

  /** Ends a seat's process and all that it started. It is done once, as the id may be used again. */
  kill(seat: number): void {
    const slot = Slot.firstProcess + seat;
    Atomics.wait(this.slots, slot, STARTING, MAX_SPAWN_MS);
    const pid = Atomics.load(this.slots, slot);
    if (pid > NO_PROCESS) killTree(pid);
    this.forget(seat);
  }

  /** Ends every process, and lets no more start. */
  close(): void {
    Atomics.store(this.slots, Slot.closed, 1);
    for (let seat = 0; seat < MAX_SNAKES; seat++) this.kill(seat);
  }
}
