import vm from "node:vm";
import type { BotFactory, BotInstance } from "../arena/bot-instance.ts";
import { isRecord } from "../util/schema.ts";
import { GRACE_MS, lateFault, START_UP_MS } from "./bot.ts";
import { setSurroundings } from "./native-surroundings.ts";

const CALL = new vm.Script("call()");
const context = vm.createContext();

/** For a native bot on a thread that can't be stopped: a move that runs on is cut short. */
export function interruptible(entrant: BotFactory, timeoutMs: number): BotFactory {
  return {
    ...entrant,
    create(seed, index) {
      let seat: BotInstance | null = null;
      return {
        name: entrant.name,
        answer(turn) {
          const timeout = timeoutMs + (seat ? GRACE_MS : START_UP_MS);
          context.call = () => (seat ??= entrant.create(seed, index)).answer(turn);
          try {
            return CALL.runInContext(context, { timeout }) as ReturnType<BotInstance["answer"]>;
          } catch (error) {
            // It is made in the script's context, so it is no instance of our `Error`.
            if (!isRecord(error) || error.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
            setSurroundings(null);
            seat = null;
            return { move: null, fault: `${lateFault(timeoutMs)} It starts afresh.` };
          }
        },
      };
    },
  };
}
