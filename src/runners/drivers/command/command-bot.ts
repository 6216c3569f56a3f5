import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { parse } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { BotFactory, BotInstance } from "../../../arena/bot-instance.ts";
import { noteTiming, noTimings } from "../../../arena/timings.ts";
import type { Answer } from "../../../bot-api/answer.ts";
import type { Turn } from "../../../engine/types.ts";
import { describeFileError } from "../../../platform/system-errors.ts";
import { botName } from "../../../sandbox/bot-name.ts";
import { validateMove } from "../../../sandbox/quickjs/validate-move.ts";
import type { CommandBot } from "../../bot-spec.ts";
import type { WorkerMonitor } from "../../worker-monitor.ts";
import { START_UP_MS, timeoutFault } from "../time-limits.ts";
import { TurnLog } from "../turn-log.ts";

const MAX_OUTPUT_PER_TURN = 4096;
/** A bot is stopped once it is this far behind, both in time and in turns. */
const MAX_LAG = { ms: 5000, turns: 3 };
/** For a bot to clean up when its input ends. */
const EXIT_GRACE_MS = 250;
const MAX_TRANSCRIPT = 16 * 1024;
const LOG_HINT = "Only moves may go to stdout: log to stderr.";

export function commandBotFactory(bot: CommandBot, monitor: WorkerMonitor): BotFactory {
  const name = nameOf(bot);
  return { name, create: (_seed, seat) => new CommandBotInstance(name, bot, seat, monitor) };
}

/** That of the script if there is one, as in `python3 bot.py`, or else that of the program. */
function nameOf({ program, args }: CommandBot): string {
  const script = args.find((word) => /^[^-\n][^\n()]*\.[a-z]{1,5}$/i.test(word));
  return botName(parse(script ?? program).name);
}

/**
 * A process that plays one game. Its answers carry no turn number, so they are counted: after a
 * late turn, the next direction that comes belongs to that turn, and is dropped.
 */
export class CommandBotInstance implements BotInstance {
  readonly name: string;
  readonly timings = noTimings();
  /** Why it plays no more. */
  stopReason: string | null = null;
  /** Why it never ran, as words to follow a colon. */
  startError: string | null = null;
  /** Whether it was ended for falling too far behind. */
  wasTooSlow = false;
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
  private pendingTurns = 0;
  /** Its answer to the present turn, so far. */
  private reply: Answer | null = null;
  private stopWaiting: (() => void) | null = null;

  constructor(name: string, bot: CommandBot, seat: number, monitor: WorkerMonitor) {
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
    return this.stopReason === null;
  }

  async answer(turn: Turn): Promise<Answer> {
    const reply = this.stopReason === null ? await this.ask(turn) : null;
    const answer = reply ?? { move: null, fault: this.stopReason ?? timeoutFault(this.timeoutMs) };
    if (this.pendingTurns >= MAX_LAG.turns && this.pendingTurns * this.timeoutMs >= MAX_LAG.ms) {
      this.wasTooSlow ||= this.isRunning;
      this.end(`It was stopped, as it had left ${this.pendingTurns} turns unanswered.`);
    }
    return this.log.addTo(answer);
  }

  async leave(): Promise<void> {
    this.child?.stdin.end();
    if (this.stopReason === null) await this.waitAtMost(EXIT_GRACE_MS);
    this.end("The game is over.");
  }

  private async ask(turn: Turn): Promise<Answer | null> {
    const { timeoutMs } = this;
    this.takeReply();
    this.outputThisTurn = 0;
    this.pendingTurns++;
    this.child?.stdin.write(`${JSON.stringify({ ...turn, timeoutMs })}\n`);
    // Bots on this thread move first, and their time is not this bot's.
    await Promise.resolve();
    const askedAt = performance.now();
    await this.waitAtMost(timeoutMs + (this.hasStarted ? 0 : START_UP_MS));
    this.hasStarted = true;
    // Timers come before input, so an answer or a log that was in time may still lie unread.
    await setImmediate();
    const reply = this.takeReply();
    noteTiming(this.timings, performance.now() - askedAt, !reply && this.stopReason === null);
    // No direction followed the invalid line, so that was its whole answer.
    if (reply && this.pendingTurns > 0) this.pendingTurns--;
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
      this.stopOutOfSync(
        `It flooded its output, with over ${MAX_OUTPUT_PER_TURN} characters in a turn.`,
      );
    }
    for (const line of lines) if (this.stopReason === null) this.readLine(line.trim());
  }

  private readLine(line: string): void {
    if (line === "") return;
    const answer = validateMove(line.replace(/^"(\w+)"$/, "$1"));
    this.hasAnswered = true;
    this.hasMoved ||= answer.move !== null;
    if (answer.move === null) {
      // The move may yet follow, and must not pass for the next turn's. So the wait goes on.
      if (this.pendingTurns === 1)
        this.reply ??= { ...answer, fault: `${answer.fault ?? ""} ${LOG_HINT}` };
    } else if (this.pendingTurns === 0) {
      this.stopOutOfSync("It printed more moves than it was asked for.");
    } else if (--this.pendingTurns === 0) {
      this.reply ??= answer;
      this.stopWaiting?.();
    }
  }

  /** Its answers can't be matched to turns any more. */
  private stopOutOfSync(reason: string): void {
    this.reply = null;
    this.end(`${reason} ${LOG_HINT}`);
  }

  private failToStart(error: unknown): void {
    this.startError = describeFileError(error);
    this.end(`It could not be started: ${this.startError}.`);
  }

  /** Kills it at once. */
  end(reason: string): void {
    if (this.stopReason !== null) return;
    this.stopReason = reason;
    this.kill();
    this.child?.stdin.destroy();
    this.child?.stdout.destroy();
    this.child?.stderr.destroy();
    this.stopWaiting?.();
  }
}
