/** One room: its people, its settings and its games. It knows nothing of HTTP or of sockets. */
import { distinctNames } from "../../arena/distinct-names.ts";
import type { Seed } from "../../engine/random.ts";
import { withSeedThatStarts } from "../../game/seed-that-starts.ts";
import { modeNamed } from "../../modes/index.ts";
import type { ServerGame } from "../../netcode/server-game.ts";
import { VERSION } from "../../platform/installation.ts";
import { ROOM_LIMITS } from "../../protocol/rooms/limits.ts";
import type { CloseReason, PageMessage, ServerMessage } from "../../protocol/rooms/messages.ts";
import type { RoomSettings } from "../../protocol/rooms/routes.ts";
import type { RoomResult, RoomState, SavedRoomGame } from "../../protocol/rooms/state.ts";
import type { Replay } from "../../replays/replay.ts";
import { messageOf } from "../../util/errors.ts";
import { itemAt } from "../../util/lists.ts";
import { counted } from "../../util/text.ts";
import type { GameThread } from "./game-thread.ts";
import { lineUpOf, type LineUpSeat, type SeatedBot } from "./line-up.ts";
import { LiveGame } from "./live-game.ts";
import { type Member, Members, type Peer } from "./members.ts";
import { resultOf } from "./result.ts";
import { RoomError } from "./room-error.ts";
import { changedSettings, DEFAULT_SETTINGS, setupFor, summaryOf } from "./settings.ts";

/** A page pings several times in this time. After it, the server steers its snake. */
const AWAY_MS = 2000;
/** Changes that come together go out together. */
const STATE_DELAY_MS = 30;
/** In a game, a flapping connection must not cost everybody the whole state each time. */
const STATE_DELAY_IN_GAME_MS = 1000;
const LISTED_SAVED_GAMES = 5;

export interface RoomServices {
  readonly newSeed: () => Seed;
  openThread(): GameThread;
  /** Verifies and stores a game, and gives its id. */
  saveGame(replay: Replay): Promise<string>;
  urls(): string[];
}

export class Room {
  readonly code: string;
  readonly members = new Members();
  settings: RoomSettings = DEFAULT_SETTINGS;
  bots: SeatedBot[] = [];
  private readonly services: RoomServices;
  private summary = summaryOf(DEFAULT_SETTINGS);
  /** Each connected page, with its member unless it only watches. */
  private readonly peers = new Map<Peer, Member | null>();
  private current: { live: LiveGame; lineUp: LineUpSeat[] } | null = null;
  /** The last game, for a page that was away as it ended. */
  private finished: { game: ServerGame; lineUp: readonly LineUpSeat[] } | null = null;
  private lastBotId = 0;
  private lastGame = 0;
  private result: RoomResult | null = null;
  private problem: string | null = null;
  private saved: SavedRoomGame[] = [];
  private activeAt = performance.now();
  private stateTimer?: NodeJS.Timeout;

  constructor(code: string, services: RoomServices) {
    this.code = code;
    this.services = services;
  }

  /** Whether nobody is left in it, or nothing has happened for too long. */
  get isIdle(): boolean {
    const idleMs = this.current ? 0 : performance.now() - this.activeAt;
    return this.members.all.length === 0 || idleMs > 60_000 * ROOM_LIMITS.idleMinutes;
  }

  // Commands. Whether a member may give one is the caller's to check.

  join(name: string): Member {
    if (this.settings.isLocked)
      throw new RoomError("forbidden", "This room's maker has locked it.");
    const member = this.members.add(name);
    this.noteCommand();
    return member;
  }

  remove(member: Member, reason: CloseReason): void {
    const { peer } = member;
    this.members.remove(member);
    if (peer) this.disconnect(peer);
    peer?.close(reason);
    this.noteCommand();
  }

  setWatching(member: Member, isWatching: boolean): void {
    member.isWatching = isWatching;
    if (this.admitIfLate(member)) this.sendGame(member.peer);
    this.noteCommand();
  }

  /** They are for the next game. @throws An `InputError` that names the faulty field. */
  changeSettings(change: unknown): void {
    const settings = changedSettings(this.settings, change);
    this.summary = summaryOf(settings);
    this.settings = settings;
    this.problem = null;
    this.noteCommand();
  }

  addBot(bot: Omit<SeatedBot, "id">): void {
    const { title, maxSeats } = this.summary;
    if (this.bots.length >= maxSeats)
      throw new RoomError("conflict", `${title} has ${counted(maxSeats, "seat")}.`);
    const own = [...this.bots, bot].filter((one) => one.bot.kind === "sandboxed");
    if (own.length > ROOM_LIMITS.ownBots) {
      throw new RoomError(
        "conflict",
        `A room seats at most ${ROOM_LIMITS.ownBots} bots that are not built in.`,
      );
    }
    this.bots.push({ ...bot, id: ++this.lastBotId });
    this.noteCommand();
  }

  removeBot(id: number): void {
    this.bots = this.bots.filter((bot) => bot.id !== id);
    this.problem = null;
    this.noteCommand();
  }

  /** The lobby shows it until the settings change, a bot is removed or a game starts. */
  showProblem(problem: string): void {
    this.problem = problem;
    this.noteCommand();
  }

  /** A second click does nothing. @throws An `InputError` if so many can't start on the board. */
  startGame(): void {
    if (this.current) return;
    const lineUp = this.nextLineUp();
    const setup = withSeedThatStarts(setupFor(this.settings, lineUp.length), this.services.newSeed);
    const live = new LiveGame(++this.lastGame, setup, lineUp, {
      openThread: () => this.services.openThread(),
      isAway: (seat) =>
        performance.now() - (this.members.withId(lineUp[seat]?.member)?.seenAt ?? -Infinity) >
        AWAY_MS,
      broadcast: (message) => this.broadcast(message),
      onStart: () => {
        for (const member of this.members.all) this.admitIfLate(member);
        for (const peer of this.peers.keys()) this.sendGame(peer);
        this.sendState();
      },
      onSkip: () => this.sendState(),
      onEnd: (game) => this.finishGame(game, lineUp),
      onFailure: (reason) => this.stopGame(reason),
    });
    this.current = { live, lineUp };
    this.problem = this.finished = null;
    this.noteCommand();
  }

  stopGame(reason: string): void {
    if (!this.current) return;
    this.current.live.stop();
    [this.current, this.result, this.problem] = [null, null, reason];
    this.noteCommand();
  }

  // Connections

  /** A member's newest page takes over from any other. */
  connect(peer: Peer, member: Member | null): void {
    const screens = [...this.peers.values()].filter((one) => one === null).length;
    if (!member && screens >= ROOM_LIMITS.screens) {
      peer.close("tooManyScreens");
      return;
    }
    if (member?.peer) {
      this.peers.delete(member.peer);
      member.peer.close("openedElsewhere");
    }
    this.peers.set(peer, member);
    if (member) {
      [member.peer, member.seenAt] = [peer, performance.now()];
      this.admitIfLate(member);
    }
    send(peer, { type: "welcome", member: member?.id ?? null, version: VERSION });
    this.sendGame(peer);
    send(peer, { type: "state", state: this.describe() });
    if (member) this.scheduleState();
  }

  disconnect(peer: Peer): void {
    const member = this.peers.get(peer);
    this.peers.delete(peer);
    if (!member) return;
    [member.peer, member.seenAt, member.leftAt] = [null, -Infinity, performance.now()];
    this.scheduleState();
  }

  receive(peer: Peer, message: PageMessage): void {
    const member = this.peers.get(peer);
    if (member === undefined) return;
    const nowMs = performance.now();
    if (message.type === "ping") {
      if (member) member.seenAt = message.isHidden ? -Infinity : nowMs;
      const { sentAt } = message;
      send(peer, { type: "pong", sentAt, receivedAt: Math.round(nowMs) });
    } else if (message.type === "resync") {
      this.sendGame(peer);
    } else if (message.type === "input") {
      const [game, seat] = [this.current?.live.game, this.seatOf(member)];
      if (game?.id === message.game && seat !== null) game.receive(seat, message);
    }
  }

  /** Call it every second or so. */
  sweep(): void {
    const isAnyoneHere = this.members.all.some(({ peer }) => peer);
    if (
      this.members.sweep(
        (member) => isAnyoneHere && this.current !== null && this.seatOf(member) !== null,
      )
    )
      this.scheduleState();
  }

  close(reason: CloseReason): void {
    this.current?.live.stop();
    clearTimeout(this.stateTimer);
    const peers = [...this.peers.keys()];
    this.peers.clear();
    for (const peer of peers) peer.close(reason);
  }

  private nextLineUp(): LineUpSeat[] {
    const people = this.members.all.filter(({ peer, isWatching }) => peer && !isWatching);
    const { mode, fillsWithBots } = this.settings;
    return lineUpOf(people, this.bots, modeNamed(mode).players, fillsWithBots);
  }

  private seatOf(member: Member | null): number | null {
    const seat =
      (this.current ?? this.finished)?.lineUp.findIndex((one) => one.member === member?.id) ?? -1;
    return member && seat >= 0 ? seat : null;
  }

  /** Gives a seat in the game that is on, where it takes latecomers, and says whether it did. */
  private admitIfLate(member: Member): boolean {
    const { live, lineUp } = this.current ?? {};
    const wantsSeat = member.peer && !member.isWatching && this.seatOf(member) === null;
    if (!lineUp || !live?.game?.hasRoomForLatecomer || !wantsSeat) return false;
    const name = itemAt(
      distinctNames([...lineUp.map((seat) => seat.name), member.name]),
      lineUp.length,
    );
    lineUp.push({ name, member: member.id });
    live.game.admit(name);
    return true;
  }

  private finishGame(game: ServerGame, lineUp: readonly LineUpSeat[]): void {
    if (this.current?.live.isSkipping) for (const peer of this.peers.keys()) this.sendGame(peer);
    const replay = game.toReplay(new Date().toISOString());
    const seated = lineUp.slice(0, replay.players.length);
    const result = resultOf(game.id, game.position, seated);
    for (const { member: id, score, hasWon } of result.rows) {
      const member = this.members.withId(id);
      if (!member) continue;
      const { games, wins, points } = member.tally;
      member.tally = { games: games + 1, wins: wins + Number(hasWon), points: points + score };
      member.lastGame = game.id;
    }
    const failure = game.position.twistFailure;
    [this.current, this.finished, this.result] = [null, { game, lineUp: seated }, result];
    this.problem = failure ? `A twist failed, which ended the game. ${failure.message}` : null;
    this.noteCommand();

    const members = seated.map(({ member = 0 }) => member);
    this.services
      .saveGame(replay)
      .then(
        (id) =>
          (this.saved = [...this.saved, { game: game.id, id, members }].slice(-LISTED_SAVED_GAMES)),
        (error: unknown) => (this.problem = `The game could not be saved. ${messageOf(error)}`),
      )
      .finally(() => this.scheduleState())
      .catch(() => undefined);
  }

  private describe(): RoomState {
    const { current, members } = this;
    const live = current?.live;
    return {
      code: this.code,
      urls: this.services.urls(),
      maker: members.maker?.id ?? 0,
      members: members.describe(),
      game: this.summary,
      lineUp: (current?.lineUp ?? this.nextLineUp()).map(({ name, member, bot }) => ({
        name,
        member,
        bot,
      })),
      phase: !live ? "lobby" : !live.game ? "loading" : live.isSkipping ? "skipping" : "playing",
      result: this.result,
      problem: this.problem,
      saved: this.saved,
    };
  }

  private sendGame(peer: Peer | null): void {
    const game = this.current?.live.game ?? this.finished?.game;
    if (peer && game) send(peer, game.snapshot(this.seatOf(this.peers.get(peer) ?? null)));
  }

  private noteCommand(): void {
    this.activeAt = performance.now();
    clearTimeout(this.stateTimer);
    this.stateTimer = undefined;
    this.scheduleState();
  }

  private scheduleState(): void {
    const delayMs = this.current?.live.game ? STATE_DELAY_IN_GAME_MS : STATE_DELAY_MS;
    this.stateTimer ??= setTimeout(() => this.sendState(), delayMs).unref();
  }

  private sendState(): void {
    clearTimeout(this.stateTimer);
    this.stateTimer = undefined;
    this.broadcast({ type: "state", state: this.describe() });
  }

  private broadcast(message: ServerMessage): void {
    const json = JSON.stringify(message);
    for (const peer of this.peers.keys()) peer.send(json);
  }
}

function send(peer: Peer, message: ServerMessage): void {
  peer.send(JSON.stringify(message));
}
