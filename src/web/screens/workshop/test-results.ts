import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { tryBotTest } from "../../../arena/bot-tests.ts";
import type { Answer } from "../../../bot-api/answer.ts";
import { workerEntrant } from "../../bots/index.ts";
import { keptTests, testsOf } from "../../own-bots/shelf.ts";
import { budget, openBot, portableOwn } from "./desk.ts";

/** Long enough that tests don't run between two letters of a word. */
const TYPING_PAUSE_MS = 400;

/** By the test's id. `passed` is null while no move is ticked. */
export const testResults = signal<ReadonlyMap<string, { passed: boolean | null; answer: Answer }>>(
  new Map(),
);

export function useTestsAfterEveryEdit(): void {
  const bot = openBot.value;
  useEffect(() => {
    if (!bot) return;
    const outdated = new AbortController();
    const tryAll = async (): Promise<void> => {
      const entrant = workerEntrant(portableOwn(bot), budget.peek());
      for (const { id, test } of testsOf(bot)) {
        const { passed, answer } = await tryBotTest(test, entrant);
        if (outdated.signal.aborted) return;
        const result = { passed: test.accept.length > 0 ? passed : null, answer };
        testResults.value = new Map(testResults.peek()).set(id, result);
      }
    };
    const timer = setTimeout(() => void tryAll(), TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      outdated.abort();
    };
  }, [bot?.id, bot?.source, keptTests.value, budget.value]);
}
