import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { setImmediate } from "node:timers/promises";
import type { BotInstance } from "../arena/bot-instance.ts";
import { noteTiming, noTimings } from "../arena/timings.ts";
import type { Answer } from "../bot-api/answer.ts";
import type { Turn } from "../engine/types.ts";
import { judgeMove } from "../sandbox/slips.ts";
import { fileTrouble } from "../platform/system-errors.ts";
import { type CommandBot, lateFault, START_UP_MS } from "./bot.ts";
import type { Monitor } from "./monitor.ts";
import { TurnLog } from "./turn-log.ts";

const MAX_OUTPUT_PER_TURN = 4096;
/** A bot is given up once it is this far behind, both in time and in turns. */
const MAX_LAG = { ms: 5000, turns: 3 };
/** For a bot to finish its own affairs when its input ends. */
const FAREWELL_MS = 250;
const MAX_TRANSCRIPT = 16 * 1024;
const LOG_HINT = "Only moves may go to stdout: log to stderr.";

/**
 * A process that plays one game. Its answers carry no turn number, so they are counted: after a
 * late turn, the next direction that comes belongs to that turn, and is dropped.
 */
export class CommandSeat implements BotInstance {
  readonly name: string;
  readonly timings = noTimings();
  /** Why it plays no more. */
  ending: string | null = null;
  /** Why it never ran, as words to follow a colon. */
  startTrouble: string | null = null;
  /** Whether it was ended for falling too far behind. */
  wasGivenUp = false;
  /** Whether it has given any line as an answer, however wrong or late. */
  hasAnswered = false;
  /** Whether it has answered with a direction, however late. */
  hasMoved = false;
  /** What it printed on either stream before its first direction. */
  transcript = "";
  private readonly timeoutMs: number;
  private readonly kill: () => void;
  private readonly log = new TurnLog();
  private child: ChildProcessWithoutNullStreams | null = null;
  private hasStarted = false;
  private unfinishedLine = "";
  private outputThisTurn = 0;
  /** The turns that it was sent and has not answered, the present one included. */
  private owed = 0;
  /** What it has made of the present turn so far. */
  private reply: Answer | null = null;
  private stopWaiting: (() => void) | null = null;

  constructor(name: string, bot: CommandBot, seat: number, monitor: Monitor) {
    this.name = name;
    this.timeoutMs = bot.timeoutMs;
    this.kill = () => monitor.kill(seat);
    try {
      this.listenTo(monitor.spawn(seat, bot.program, bot.args));
    } catch (error) {
      this.failToStart(error);
    }
  }

  get isRunning(): boolean {
    return this.ending === null;
  }

  async answer(turn: Turn): Promise<Answer> {
    const reply = this.ending === null ? await this.ask(turn) : null;
    const answer = reply ?? { move: null, fault: this.ending ?? lateFault(this.timeoutMs) };
    if (this.owed >= MAX_LAG.turns && this.owed * this.timeoutMs >= MAX_LAG.ms) {
      this.wasGivenUp ||= this.isRunning;
      this.end(`It was stopped, as it had left ${this.owed} turns unanswered.`);
    }
    return this.log.addTo(answer);
  }

  async leave(): Promise<void> {
    this.child?.stdin.end();
    if (this.ending === null) await this.waitAtMost(FAREWELL_MS);
    this.end("The game is over.");
  }

  private async ask(turn: Turn): Promise<Answer | null> {
    const { timeoutMs } = this;
    this.takeReply();
    this.outputThisTurn = 0;
    this.owed++;
    this.child?.stdin.write(`${JSON.stringify({ ...turn, timeoutMs })}\n`);
    // Bots on this thread have their say first, and their time is not this bot's.
    await Promise.resolve();
    const askedAt = performance.now();
    await this.waitAtMost(timeoutMs + (this.hasStarted ? 0 : START_UP_MS));
    this.hasStarted = true;
    // Timers come before input, so an answer or a log that was in time may still lie unread.
    await setImmediate();
    const reply = this.takeReply();
    noteTiming(this.timings, performance.now() - askedAt, !reply && this.ending === null);
    // No direction followed the rubbish, so that was its whole answer.
    if (reply && this.owed > 0) this.owed--;
    return reply;
  }

  private takeReply(): Answer | null {
    const { reply } = this;
    this.reply = null;
    return reply;
  }

  private waitAtMost(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, ms);
      this.stopWaiting = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }

  private listenTo(child: ChildProcessWithoutNullStreams): void {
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
    child.stdout.setEncoding("utf8").on("data", (text: string) => this.read(text));
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.transcribe(text);
      this.log.write(text);
    });
  }

  private transcribe(text: string): void {
    if (!this.hasMoved) this.transcript = (this.transcript + text).slice(-MAX_TRANSCRIPT);
  }

  private read(text: string): void {
    this.transcribe(text);
    this.outputThisTurn += text.length;
    const lines = (this.unfinishedLine + text).split("\n");
    this.unfinishedLine = lines.pop() ?? "";
    if (Math.max(this.outputThisTurn, this.unfinishedLine.length) > MAX_OUTPUT_PER_TURN) {
      this.dismiss(`It flooded its output, with over ${MAX_OUTPUT_PER_TURN} characters in a turn.`);
    }
    for (const line of lines) if (this.ending === null) this.readLine(line.trim());
  }

  private readLine(line: string): void {
    if (line === "") return;
    const answer = judgeMove(line.replace(/^"(\w+)"$/, "$1"));
    this.hasAnswered = true;
    this.hasMoved ||= answer.move !== null;
    if (answer.move === null) {
      // The move may yet follow, and must not pass for the next turn's. So the wait goes on.
      if (this.owed === 1) this.reply ??= { ...answer, fault: `${answer.fault ?? ""} ${LOG_HINT}` };
    } else if (this.owed === 0) {
      this.dismiss("It printed more moves than it was asked for.");
    } else if (--this.owed === 0) {
      this.reply ??= answer;
      this.stopWaiting?.();
    }
  }

  /** Its answers can't be matched to turns any more. */
  private dismiss(reason: string): void {
    this.reply = null;
    this.end(`${reason} ${LOG_HINT}`);
  }

  private failToStart(error: unknown): void {
    this.startTrouble = fileTrouble(error);
    this.end(`It could not be started: ${this.startTrouble}.`);
  }

  /** Kills it at once. */
  end(reason: string): void {
    if (this.ending !== null) return;
    this.ending = reason;
    this.kill();
    this.child?.stdin.destroy();
    this.child?.stdout.destroy();
    this.child?.stderr.destroy();
    this.stopWaiting?.();
  }
}
