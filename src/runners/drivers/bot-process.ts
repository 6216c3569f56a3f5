import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { Socket } from "node:net";
import { setImmediate } from "node:timers/promises";
import type { Program } from "../../platform/process-tree.ts";
import { describeFileError } from "../../platform/system-errors.ts";
import type { WorkerMonitor } from "../worker-monitor.ts";
import { formatMessage, type Message, MessageSplitter } from "./messages.ts";

/** For a bot to clean up when its input ends. */
const EXIT_GRACE_MS = 250;

export interface ProcessListener {
  /** What comes on stdout, but for messages. */
  onOutput(text: string): void;
  onMessage(message: Message): void;
  /** What comes on stderr. */
  onLog(text: string): void;
}

/** A bot's process and its pipes. A seat's monitor can end it, with all that it has started. */
export class BotProcess {
  /** Why it plays no more. */
  stopReason: string | null = null;
  /** Why it never ran, as words to follow a colon. */
  startError: string | null = null;
  private place: { monitor: WorkerMonitor; seat: number } | null;
  private child: ChildProcessWithoutNullStreams | null = null;
  private stopWaiting: (() => void) | null = null;

  constructor(program: Program, monitor: WorkerMonitor, seat: number, listener: ProcessListener) {
    this.place = { monitor, seat };
    try {
      this.listenTo(monitor.spawn(seat, program), listener);
    } catch (error) {
      this.failToStart(error);
    }
  }

  get isRunning(): boolean {
    return this.stopReason === null;
  }

  writeLine(line: string): void {
    this.child?.stdin.write(`${line}\n`);
  }

  send(message: Message): void {
    this.writeLine(formatMessage(message));
  }

  /** Waits for `wake`, or for its end, and then reads what it has written by now. */
  async waitAtMost(ms: number): Promise<void> {
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, ms);
      this.stopWaiting = () => {
        clearTimeout(timer);
        resolve();
      };
    });
    // Timers come before input, so an answer or a log that was in time may still lie unread.
    await setImmediate();
  }

  wake(): void {
    this.stopWaiting?.();
  }

  /** Lets it outlive its game. It must then exit by itself when its input ends, as with this thread. */
  leaveSeat(): void {
    this.place?.monitor.forget(this.place.seat);
    this.place = null;
    this.child?.unref();
    for (const pipe of this.child?.stdio ?? []) if (pipe instanceof Socket) pipe.unref();
  }

  takeSeat(monitor: WorkerMonitor, seat: number): void {
    this.place = { monitor, seat };
    if (this.child?.pid !== undefined) monitor.adopt(seat, this.child.pid);
  }

  /** Ends its input, and gives it a moment to exit. */
  async close(): Promise<void> {
    this.child?.stdin.end();
    if (this.isRunning) await this.waitAtMost(EXIT_GRACE_MS);
    this.end("The game is over.");
  }

  /** Kills it at once. */
  end(reason: string): void {
    if (!this.isRunning) return;
    this.stopReason = reason;
    this.kill();
    this.child?.stdin.destroy();
    this.child?.stdout.destroy();
    this.child?.stderr.destroy();
    this.wake();
  }

  private kill(): void {
    this.place?.monitor.kill(this.place.seat);
  }

  private listenTo(child: ChildProcessWithoutNullStreams, listener: ProcessListener): void {
    this.child = child;
    child.on("error", (error) => this.failToStart(error));
    // What it has started could hold its pipes open. Once it has been ended, the monitor's seat
    // may belong to the next game's process.
    child.on("exit", () => {
      if (this.isRunning) this.kill();
    });
    child.on("close", (status, signal) =>
      this.end(signal ? `It was ended by ${signal}.` : `It exited with status ${status ?? 0}.`),
    );
    // A broken pipe shows as an exit or as silence.
    child.stdin.on("error", () => undefined);
    const splitter = new MessageSplitter();
    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      for (const piece of splitter.split(text)) {
        if (typeof piece === "string") listener.onOutput(piece);
        else listener.onMessage(piece);
      }
    });
    child.stderr.setEncoding("utf8").on("data", (text: string) => listener.onLog(text));
  }

  private failToStart(error: unknown): void {
    this.startError = describeFileError(error);
    this.end(`It could not be started: ${this.startError}.`);
  }
}
