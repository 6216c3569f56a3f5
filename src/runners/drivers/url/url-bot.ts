import { randomUUID } from "node:crypto";
import type { BotFactory, BotInstance, GameRoster } from "../../../arena/bot-instance.ts";
import { noteTiming, noTimings } from "../../../arena/timings.ts";
import { type RequestDetails, requestOf } from "../../../battlesnake/requests.ts";
import { readMove } from "../../../battlesnake/responses.ts";
import type { Customizations, GameRequest } from "../../../battlesnake/wire.ts";
import type { Answer } from "../../../bot-api/answer.ts";
import type { Turn } from "../../../engine/types.ts";
import { messageOf } from "../../../util/errors.ts";
import type { UrlBot } from "../../bot-spec.ts";
import { httpRequest, lenientOrigins, TimeoutError } from "./http-request.ts";
import { endpointOf } from "./read-url-bot.ts";

/** Cached for each game, until the next turn. */
const lastDetails = new WeakMap<GameRoster, RequestDetails & { turn: number }>();

/** All seats get the same id, and hear nothing of a turn's answers until the next turn. */
export function requestAt(roster: GameRoster, turn: Turn, timeoutMs: number): GameRequest {
  let details = lastDetails.get(roster);
  if (details?.turn !== turn.turn) {
    details = {
      gameId: details?.gameId ?? randomUUID(),
      turn: turn.turn,
      names: roster.names,
      snakes: roster.seats.map((seat) => ({ ...seat?.details, latencyMs: seat?.timings?.lastMs })),
    };
    lastDetails.set(roster, details);
  }
  return requestOf(turn, { ...details, timeoutMs });
}

export function urlBotFactory(bot: UrlBot): BotFactory {
  if (bot.isLenient) lenientOrigins.add(new URL(bot.url).origin);
  return { name: bot.name, create: () => new UrlBotInstance(bot) };
}

class UrlBotInstance implements BotInstance {
  readonly name: string;
  readonly timings = noTimings();
  readonly details: { shout: string; readonly customizations: Customizations };
  private readonly bot: UrlBot;
  private readonly endpoints: Record<string, URL> = {};
  private roster: GameRoster = { names: [], seats: [] };

  constructor(bot: UrlBot) {
    this.name = bot.name;
    this.bot = bot;
    this.details = { shout: "", customizations: bot.customizations };
  }

  begin(turn: Turn, roster: GameRoster): Promise<void> {
    this.roster = roster;
    return this.notify("start", turn);
  }

  async answer(turn: Turn): Promise<Answer> {
    const body = this.bodyOf(turn);
    // Bots on this thread move first, and their time is not this bot's.
    await Promise.resolve();
    const askedAt = performance.now();
    try {
      const { move, shout } = readMove(await this.post("move", body));
      noteTiming(this.timings, performance.now() - askedAt, false);
      this.details.shout = shout;
      return shout === "" ? { move } : { move, log: shout };
    } catch (error) {
      const isLate = error instanceof TimeoutError;
      noteTiming(this.timings, isLate ? this.bot.timeoutMs : performance.now() - askedAt, isLate);
      this.details.shout = "";
      return { move: null, fault: messageOf(error) };
    }
  }

  finish(turn: Turn): Promise<void> {
    return this.notify("end", turn);
  }

  /** The protocol ignores what comes of these, failures included. */
  private async notify(endpoint: string, turn: Turn): Promise<void> {
    await this.post(endpoint, this.bodyOf(turn)).catch(() => undefined);
  }

  private bodyOf(turn: Turn): string {
    return JSON.stringify(requestAt(this.roster, turn, this.bot.timeoutMs));
  }

  private post(endpoint: string, body: string): Promise<string> {
    return httpRequest(
      (this.endpoints[endpoint] ??= endpointOf(this.bot.url, endpoint)),
      this.bot.timeoutMs,
      body,
    );
  }
}
