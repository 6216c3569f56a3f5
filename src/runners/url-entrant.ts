import { randomUUID } from "node:crypto";
import type { BotFactory, BotInstance, GameRoster } from "../arena/bot-instance.ts";
import { noteTiming, noTimings } from "../arena/timings.ts";
import { readMove } from "../battlesnake/replies.ts";
import { type RequestDetails, requestOf } from "../battlesnake/requests.ts";
import type { Customizations, GameRequest } from "../battlesnake/wire.ts";
import type { Answer } from "../bot-api/answer.ts";
import { messageOf } from "../util/errors.ts";
import type { Turn } from "../engine/types.ts";
import type { UrlBot } from "./bot.ts";
import { exchange, LateError, lenientOrigins } from "./exchange.ts";
import { endpointOf } from "./url-bot.ts";

/** What each game's servers were last told. */
const told = new WeakMap<GameRoster, RequestDetails & { turn: number }>();

/** All seats get the same id, and hear nothing of a turn's answers until the next turn. */
export function requestAt(table: GameRoster, turn: Turn, timeoutMs: number): GameRequest {
  let details = told.get(table);
  if (details?.turn !== turn.turn) {
    details = {
      gameId: details?.gameId ?? randomUUID(),
      turn: turn.turn,
      names: table.names,
      snakes: table.seats.map((seat) => ({ ...seat?.details, latencyMs: seat?.timings?.lastMs })),
    };
    told.set(table, details);
  }
  return requestOf(turn, { ...details, timeoutMs });
}

export function urlEntrant(bot: UrlBot): BotFactory {
  if (bot.isLenient) lenientOrigins.add(new URL(bot.url).origin);
  return { name: bot.name, create: () => new UrlSeat(bot) };
}

class UrlSeat implements BotInstance {
  readonly name: string;
  readonly timings = noTimings();
  readonly details: { shout: string; readonly customizations: Customizations };
  private readonly bot: UrlBot;
  private readonly endpoints: Record<string, URL> = {};
  private table: GameRoster = { names: [], seats: [] };

  constructor(bot: UrlBot) {
    this.name = bot.name;
    this.bot = bot;
    this.details = { shout: "", customizations: bot.customizations };
  }

  begin(turn: Turn, table: GameRoster): Promise<void> {
    this.table = table;
    return this.announce("start", turn);
  }

  async answer(turn: Turn): Promise<Answer> {
    const body = this.bodyOf(turn);
    // Bots on this thread have their say first, and their time is not this bot's.
    await Promise.resolve();
    const askedAt = performance.now();
    try {
      const { move, shout } = readMove(await this.post("move", body));
      noteTiming(this.timings, performance.now() - askedAt, false);
      this.details.shout = shout;
      return shout === "" ? { move } : { move, log: shout };
    } catch (error) {
      const isLate = error instanceof LateError;
      noteTiming(this.timings, isLate ? this.bot.timeoutMs : performance.now() - askedAt, isLate);
      this.details.shout = "";
      return { move: null, fault: messageOf(error) };
    }
  }

  finish(turn: Turn): Promise<void> {
    return this.announce("end", turn);
  }

  /** The protocol ignores what comes of these, failures included. */
  private async announce(endpoint: string, turn: Turn): Promise<void> {
    await this.post(endpoint, this.bodyOf(turn)).catch(() => undefined);
  }

  private bodyOf(turn: Turn): string {
    return JSON.stringify(requestAt(this.table, turn, this.bot.timeoutMs));
  }

  private post(endpoint: string, body: string): Promise<string> {
    return exchange(
      (this.endpoints[endpoint] ??= endpointOf(this.bot.url, endpoint)),
      this.bot.timeoutMs,
      body,
    );
  }
}
