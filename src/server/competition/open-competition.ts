/** Opens a data folder's competition, and starts its background work. */
import { join } from "node:path";
import type { Runner } from "../../arena/job.ts";
import { lockFolder } from "../../platform/folder-lock.ts";
import type { CompetitionSettings } from "../../protocol/competition/settings.ts";
import { fingerprint } from "../../replays/fingerprint.ts";
import { InputError } from "../../util/errors.ts";
import type { Rooms } from "../rooms/rooms.ts";
import { BotChecker } from "./bot-checker.ts";
import { rememberAssignment } from "./db/assignment.ts";
import { setAsideOrphanedBackup, startBackups } from "./db/backup.ts";
import {
  createCompetition,
  findCompetition,
  getCompetition,
  type StoredCompetition,
} from "./db/competitions.ts";
import { DraftWriter } from "./db/drafts.ts";
import { openDatabase } from "./db/open-database.ts";
import { OrganiserTokens } from "./db/organiser-tokens.ts";
import { CompetitionStore } from "./db/store.ts";
import type { SqlDatabase } from "./db/tables.ts";
import { EventRoom } from "./event-room.ts";
import { FinalReveal } from "./final/final-reveal.ts";
import { FinalRunner } from "./final/final-runner.ts";
import { Ladder } from "./ladder/ladder.ts";
import { LiveState } from "./live-state.ts";
import { TwistChecker } from "./twists/twist-checker.ts";

const DATABASE_FILE = "events.sqlite";

export interface CompetitionOptions {
  readonly dataFolder: string;
  /** For the first competition in that folder. If it has one, this is not called. */
  readonly firstSettings: (twistChecker: TwistChecker) => Promise<CompetitionSettings>;
  /** Plays the games. The caller closes it. */
  readonly runner: Runner;
  /** The YAML of an assignment to give out from now on, or null for none. By default, the last stays. */
  readonly assignment?: string | null;
  readonly rooms: Rooms;
  readonly urls: () => string[];
  readonly warn: (message: string) => void;
}

/** What the routes use. */
export interface CompetitionServices {
  readonly store: CompetitionStore;
  readonly organiserTokens: OrganiserTokens;
  readonly draftWriter: DraftWriter;
  readonly liveState: LiveState;
  readonly ladder: Ladder;
  readonly checker: BotChecker;
  readonly twistChecker: TwistChecker;
  readonly finalRunner: FinalRunner;
  readonly reveal: FinalReveal;
  readonly eventRoom: EventRoom;
  readonly assignment?: string;
}

export interface OpenCompetition extends CompetitionServices {
  /** As it was at the start. */
  readonly competition: StoredCompetition;
  readonly isResumed: boolean;
  close(): Promise<void>;
}

/** @throws An `InputError` if the folder has a host already, or its database can't be used. */
export async function openCompetition(options: CompetitionOptions): Promise<OpenCompetition> {
  const { dataFolder, warn } = options;
  const unlock = await lockFolder(dataFolder);
  if (!unlock) {
    throw new InputError(
      `Another host is using the data folder ${JSON.stringify(dataFolder)}. Stop it, or choose another folder with --data.`,
    );
  }
  const path = join(dataFolder, DATABASE_FILE);
  const twistChecker = new TwistChecker();
  let database: SqlDatabase | undefined;
  try {
    await setAsideOrphanedBackup(path, warn);
    database = await openDatabase(path);
    return await startCompetition(options, { path, database, twistChecker, unlock });
  } catch (error) {
    await Promise.all([twistChecker.close(), database?.destroy()]).finally(unlock);
    throw error;
  }
}

/** What a competition holds from before its start, and releases when it is closed. */
interface Resources {
  readonly path: string;
  readonly database: SqlDatabase;
  readonly twistChecker: TwistChecker;
  readonly unlock: () => void;
}

async function startCompetition(
  options: CompetitionOptions,
  { path, database, twistChecker, unlock }: Resources,
): Promise<OpenCompetition> {
  const { firstSettings, runner, rooms, urls, warn } = options;
  const isResumed = (await findCompetition(database)) !== undefined;
  if (!isResumed) {
    const settings = await firstSettings(twistChecker);
    await twistChecker.tryOut(settings);
    await createCompetition(database, settings);
  }
  const store = new CompetitionStore(database, warn);
  const competition = await getCompetition(database);
  const organiserTokens = new OrganiserTokens(store);
  await organiserTokens.saveNewest();
  const assignment = await rememberAssignment(store, options.assignment);
  const stopBackups = await startBackups(database, path, () => store.writes, warn);

  const reveal = new FinalReveal(store);
  const eventRoom = new EventRoom(rooms);
  const givenOut = assignment !== undefined && { assignment: fingerprint(assignment) };
  const stoppable = {
    organiserTokens,
    reveal,
    liveState: new LiveState(
      store,
      reveal,
      () => ({ urls: urls(), ...givenOut, ...(eventRoom.isOpen && { hasOpenRoom: true }) }),
      warn,
    ),
    finalRunner: new FinalRunner(store, runner, warn),
    ladder: new Ladder(store, runner, warn),
  };
  const checker = new BotChecker();
  return {
    ...stoppable,
    store,
    eventRoom,
    assignment,
    checker,
    twistChecker,
    draftWriter: new DraftWriter(store),
    competition,
    isResumed,
    async close() {
      for (const service of Object.values(stoppable)) service.stop();
      await Promise.all([checker.close(), twistChecker.close()]);
      await stopBackups();
      await store.close();
      unlock();
    },
  };
}
