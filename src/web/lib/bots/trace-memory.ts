/** What a twist remembered in a game. No record holds that, so the game is played again to see. */
import { startGame } from "../../../game/game.ts";
import type { StoredSetup } from "../../../game/resolved-setup.ts";
import { resolveSetup } from "../../../game/setup.ts";
import type { HookCall, TwistLoader } from "../../../game/twists/twist-program.ts";
import { withTwistsLoaded } from "../../../game/twists/twisted-setup.ts";
import { movesAt, stepsIn } from "../../../replays/replay.ts";

/** Of each turn's memory. The rest is cut off, or a long game's would fill the page's memory. */
const SHOWN_CHARACTERS = 2000;

export interface MemoryRequest {
  setup: StoredSetup;
  moves: readonly string[];
  /** Its index among the game's twists. It must be from a file. */
  twist: number;
}

/** As JSON, at the end of each turn in which it changed. It begins as `{}`. */
export type MemoryChanges = { turn: number; json: string }[];

export async function traceMemory(
  { setup, moves, twist }: MemoryRequest,
  load: TwistLoader,
  onProgress: () => void,
): Promise<MemoryChanges> {
  const changes: MemoryChanges = [];
  const note = (call: HookCall): void => {
    if (call.twist !== twist) return;
    const whole = JSON.stringify(call.game.memory);
    const json = whole.length > SHOWN_CHARACTERS ? `${whole.slice(0, SHOWN_CHARACTERS)}…` : whole;
    if (changes.at(-1)?.turn === call.turn) changes.pop();
    if (json !== (changes.at(-1)?.json ?? "{}")) changes.push({ turn: call.turn, json });
  };
  const game = startGame(await withTwistsLoaded(resolveSetup(setup), afterEachHook(load, note)));
  for (let step = 0; step < stepsIn(moves); step++) {
    game.step(movesAt(moves, step));
    onProgress();
  }
  return changes;
}

function afterEachHook(load: TwistLoader, watch: (call: HookCall) => void): TwistLoader {
  return async (file) => {
    const program = await load(file);
    return {
      info: program.info,
      createRunner() {
        const runner = program.createRunner();
        return {
          run(call) {
            runner.run(call);
            watch(call);
          },
          close: () => runner.close?.(),
        };
      },
    };
  };
}
