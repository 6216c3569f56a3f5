/** What anyone who reaches a competition may see. It holds no code, no token, no bot's source and no log. */
import type { Replay } from "../../replays/replay.ts";
import type { CompetitionSettings } from "./settings.ts";
import type { ListedTwist } from "./twists.ts";

export const COMPETITION_PATH = "/api/event";
/** `GET` → `CompetitionState`. */
export const STATE_PATH = `${COMPETITION_PATH}/room`;
/**
 * A WebSocket. It sends the `CompetitionState` as JSON at once, whenever it changes, and every 15 seconds. With
 * many subscribers, changes to the ladder alone are sent less often.
 */
export const LIVE_PATH = `${COMPETITION_PATH}/live`;
/** `GET` → `LadderStanding[]`. */
export const STANDINGS_PATH = `${COMPETITION_PATH}/standings`;
/** `GET …/ID` → `ShownGame`. `GET …/featured` gives a recent game between leaders, or a 404. */
export const GAMES_PATH = `${COMPETITION_PATH}/games`;
/** `GET` → `StoredTwist[]`: the event's twists, with the source of each file. */
export const TWISTS_PATH = `${COMPETITION_PATH}/twists`;
/** `GET` → `{text}`: the YAML of the host's assignment, or a 404. */
export const ASSIGNMENT_PATH = `${COMPETITION_PATH}/assignment`;

export interface PublicSettings extends Omit<CompetitionSettings, "twists"> {
  /** `TWISTS_PATH` has them whole. */
  twists?: ListedTwist[];
}

export interface LadderStanding {
  /** The participant's. */
  id: number;
  name: string;
  /** Of the newest version. The mean is 1000, and a lead of 100 means odds of e to 1. With one seat, its mean score. */
  points: number;
  /** The same on a tournament's scale. */
  rating: number;
  games: number;
  version: number;
  /** It has too few games against the present bots for its place to mean much. */
  isProvisional?: true;
  /** A built-in bot. It stays out of the final. */
  isBenchmark?: true;
}

export interface CompetitionState {
  /** It changes when the organiser starts a new competition. */
  id: number;
  settings: PublicSettings;
  /** The host's clock, for counting down to the deadline. */
  now: string;
  /** Where other computers reach the host. With none, use the page's own address. */
  urls: string[];
  /** The people who have joined, with a bot or not. */
  joined: number;
  /** Best first. Only those who have a bot and are not left out. */
  standings: LadderStanding[];
  /** The ladder is settling the places at the cut, and the final then starts by itself. */
  isSettling: boolean;
  final: Final | null;
  /** A twist has failed in a ladder game, since the game was last changed. */
  hasTwistFailed?: true;
  /** The organiser has a room open, in which participants play by hand. */
  hasOpenRoom?: true;
  /** If the host gives out an assignment: a hash, which changes when that does. */
  assignment?: string;
}

export interface ShownGame {
  id: number;
  replay: Replay;
  /** In a final with one seat: the other finalist's game, on the same board. */
  beside?: Replay;
}

/** The final, as far as it has been revealed. */
export interface Final {
  /** All its games are played before the first is shown. */
  stage: "preparing" | "revealing" | "over";
  /** Every round, from the first. */
  rounds: { name: string; matches: FinalMatch[] }[];
  /** The game that is on the screen now. Its result is not in `rounds` until it has ended. */
  showing: FinalPlayback | null;
  /** Once it is over: the winner, the runner-up, and the losers of the semi-finals, who share third. */
  podium: { place: number; id: number; name: string }[];
}

export interface FinalMatch {
  /** Two. One that is still to be decided is null, and so is the second in a bye. */
  sides: (FinalSide | null)[];
  isBye: boolean;
  /** The ids of its games that have been revealed. */
  games: number[];
  /** A participant's id. */
  winner: number | null;
  /** It was level, and went to the higher total score, or else to the higher seed. */
  isTieBreak: boolean;
}

export interface FinalSide {
  id: number;
  name: string;
  /** From 1. */
  seed: number;
  wins: number;
  /** Its total in the games that have been revealed. */
  score: number;
}

export interface FinalPlayback {
  game: number;
  /** It has been shown before, and its result is in `rounds`. */
  isRepeat: boolean;
  /** Indexes into `rounds` and its `matches`. */
  round: number;
  match: number;
  /** 1 is the game's own pace. */
  speed: number;
  /** How far it had come by the game's own clock, at `CompetitionState.now`. It is below 0 during the lead-in. */
  playedMs: number;
}
