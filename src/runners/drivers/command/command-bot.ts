import { delimiter, parse } from "node:path";
import type { BotFactory, BotInstance } from "../../../arena/bot-instance.ts";
import { randomSeedOf } from "../../../arena/seeds.ts";
import { noteTiming, noTimings } from "../../../arena/timings.ts";
import type { Answer } from "../../../bot-api/answer.ts";
import { formatParams, Params } from "../../../bot-api/params.ts";
import type { Seed } from "../../../engine/random.ts";
import type { Turn } from "../../../engine/types.ts";
import { settingOf } from "../../../sandbox/bot-calls/index.ts";
import { botName } from "../../../sandbox/bot-name.ts";
import { validateMove } from "../../../sandbox/quickjs/validate-move.ts";
import type { CommandBot } from "../../bot-spec.ts";
import type { WorkerMonitor } from "../../worker-monitor.ts";
import { BotProcess } from "../bot-process.ts";
import type { Message } from "../messages.ts";
import { HelperCalls } from "../python/helper-calls.ts";
import { PYTHON_PACKAGE } from "../python/python-package.ts";
import { readAnswer } from "../python/read-answer.ts";
import { START_UP_MS, timeoutFault } from "../time-limits.ts";
import { TurnLog } from "../turn-log.ts";

const MAX_OUTPUT_PER_TURN = 4096;
/** A bot is stopped once it is this far behind, both in time and in turns. */
const MAX_LAG = { ms: 5000, turns: 3 };
const MAX_TRANSCRIPT = 16 * 1024;
const LOG_HINT = "Only moves may go to stdout: log to stderr.";

export function commandBotFactory(bot: CommandBot, monitor: WorkerMonitor): BotFactory {
  const name = nameOf(bot) + formatParams(bot.params);
  return { name, create: (seed, seat) => new CommandBotInstance(name, bot, seat, monitor, seed) };
}

/** That of the script if there is one, as in `python3 bot.py`, or else that of the program. */
function nameOf({ program, args }: CommandBot): string {
  const script = args.find((word) => /^[^-\n][^\n()]*\.[a-z]{1,5}$/i.test(word));
  return botName(parse(script ?? program).name);
}

/** Each parameter under its own name, and all of them as JSON. */
function environmentOf({ params }: CommandBot): Record<string, string> {
  if (!params) return {};
  const each = Object.entries(params).map(([name, value]) => [name, String(value)] as const);
  return { ...Object.fromEntries(each), SNAKEYARD_PARAMS: JSON.stringify(params) };
}

/**
 * A process that plays one game. Its answers carry no turn number, so they are counted: after a
 * late turn, the next direction that comes belongs to that turn, and is dropped.
 */
export class CommandBotInstance implements BotInstance {
  readonly name: string;
  readonly timings = noTimings();
  readonly params: Params;
  readonly process: BotProcess;
  /** Whether it was ended for falling too far behind. */
  wasTooSlow = false;
  /** Whether it has given any line as an answer, however wrong or late. */
  hasAnswered = false;
  /** Whether it has answered with a direction, however late. */
  hasMoved = false;
  /** What it printed on either stream before its first direction. */
  transcript = "";
  private readonly timeoutMs: number;
  private readonly randomSeed: string;
  private readonly helpers = new HelperCalls();
  private log = new TurnLog();
  private firstTurn: Turn | null = null;
  private deadline = 0;
  private unfinishedLine = "";
  private outputThisTurn = 0;
  /** The turns that it was sent and has not answered, the present one included. */
  private pendingTurns = 0;
  /** Its answer to the present turn, so far. */
  private reply: Answer | null = null;

  constructor(name: string, bot: CommandBot, seat: number, monitor: WorkerMonitor, seed: Seed = 0) {
    this.name = name;
    this.timeoutMs = bot.timeoutMs;
    this.randomSeed = randomSeedOf(seed, seat);
    // It comes last, so that it hides none of a program's own modules.
    const PYTHONPATH = [process.env.PYTHONPATH, PYTHON_PACKAGE].filter(Boolean).join(delimiter);
    this.params = new Params(bot.params);
    const env = { ...environmentOf(bot), PYTHONPATH };
    this.process = new BotProcess({ ...bot, env }, monitor, seat, {
      onOutput: (text) => this.read(text),
      onMessage: (message) => this.readMessage(message),
      onLog: (text) => {
        this.transcribe(text);
        this.log.write(text);
      },
    });
  }

  async answer(turn: Turn): Promise<Answer> {
    const { process, timeoutMs } = this;
    const reply = process.isRunning ? await this.ask(turn) : null;
    const answer = reply ?? { move: null, fault: process.stopReason ?? timeoutFault(timeoutMs) };
    if (this.pendingTurns >= MAX_LAG.turns && this.pendingTurns * timeoutMs >= MAX_LAG.ms) {
      this.wasTooSlow ||= process.isRunning;
      process.end(`It was stopped, as it had left ${this.pendingTurns} turns unanswered.`);
    }
    return this.helpers.addMarksTo(this.log.addTo(answer));
  }

  leave(): Promise<void> {
    return this.process.close();
  }

  private async ask(turn: Turn): Promise<Answer | null> {
    const { process, timeoutMs } = this;
    const isFirst = this.firstTurn === null;
    this.firstTurn ??= turn;
    this.takeReply();
    this.outputThisTurn = 0;
    this.pendingTurns++;
    process.writeLine(JSON.stringify({ ...turn, timeoutMs }));
    // Bots on this thread move first, and their time is not this bot's.
    await Promise.resolve();
    const askedAt = performance.now();
    const allowedMs = timeoutMs + (isFirst ? START_UP_MS : 0);
    this.deadline = askedAt + allowedMs;
    await process.waitAtMost(allowedMs);
    const reply = this.takeReply();
    noteTiming(this.timings, performance.now() - askedAt, !reply && process.isRunning);
    // No direction followed the invalid line, so that was its whole answer.
    if (reply && this.pendingTurns > 0) this.pendingTurns--;
    return reply;
  }

  private takeReply(): Answer | null {
    const { reply } = this;
    this.reply = null;
    return reply;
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
    for (const line of lines) if (this.process.isRunning) this.readLine(line.trim());
  }

  private readLine(line: string): void {
    if (line === "") return;
    const answer = validateMove(line.replace(/^"(\w+)"$/, "$1"));
    this.hasAnswered = true;
    if (answer.move !== null) this.accept(answer);
    // The move may yet follow, and must not pass for the next turn's. So the wait goes on.
    else if (this.pendingTurns === 1) {
      this.reply ??= { ...answer, fault: `${answer.fault ?? ""} ${LOG_HINT}` };
    }
  }

  /** These come from the Python package's `serve`. */
  private readMessage(message: Message): void {
    const { process, firstTurn, randomSeed } = this;
    if (message.call === "join" && firstTurn) {
      this.logEarlyOutput();
      this.deadline = Math.min(this.deadline, performance.now() + this.timeoutMs);
      process.send({ result: { randomSeed, setting: settingOf(firstTurn) } });
    } else if (message.call === "msLeft") {
      process.send({ result: this.pendingTurns > 1 ? 0 : this.deadline - performance.now() });
    } else if ("call" in message) {
      process.send(this.helpers.replyTo(message));
    } else {
      this.hasAnswered = true;
      this.accept(readAnswer(message, this.params));
    }
  }

  /** What the file printed before it called `serve` was meant for the log. */
  private logEarlyOutput(): void {
    this.log = new TurnLog();
    this.log.write(this.transcript);
    this.unfinishedLine = "";
    this.reply = null;
  }

  /** Takes the answer to the oldest turn that has none. */
  private accept(answer: Answer): void {
    this.hasMoved ||= answer.move !== null;
    if (this.pendingTurns === 0) {
      this.stopOutOfSync("It printed more moves than it was asked for.");
    } else if (--this.pendingTurns === 0) {
      this.reply ??= answer;
      this.process.wake();
    }
  }

  /** Its answers can't be matched to turns any more. */
  private stopOutOfSync(reason: string): void {
    this.reply = null;
    this.process.end(`${reason} ${LOG_HINT}`);
  }
}
