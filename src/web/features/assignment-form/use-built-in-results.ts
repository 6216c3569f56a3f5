import { useEffect, useRef, useState } from "preact/hooks";
import type { Task } from "../../../assignments/assignment.ts";
import { checkBotTask } from "../../../assignments/check-task.ts";
import { CATALOGUE } from "../../../bots/catalogue.ts";
import { fingerprint } from "../../../replays/fingerprint.ts";
import { messageOf } from "../../../util/errors.ts";
import { memoize } from "../../../util/memoize.ts";
import { createRunner } from "../../lib/bots/worker-runner.ts";
import { inspectTwist } from "../../lib/twists/inspect-twist.ts";

/** Long enough that typing a number plays its games once. */
const DEBOUNCE_MS = 400;

/** The games in which it met the target, or why they could not be played. */
export type BuiltInResult = number | string;

/** Of all that bears on a task's games. Its text and its `need` do not. */
const gamesKeyOf = memoize(({ setup, twists, opponents, games, target }: Task) => ({
  key: fingerprint([setup, twists, opponents, games, target]),
}));

interface BuiltInResults {
  resultOf: (task: Task, bot: string) => BuiltInResult | undefined;
  /** Plays again what failed, which may have been a download. */
  retry: () => void;
}

/** Plays every built-in bot on every task in the background, the quick bots first. */
export function useBuiltInResults(all: readonly Task[]): BuiltInResults {
  const results = useRef(new Map<string, BuiltInResult>()).current;
  const [, setCount] = useState(0);
  const [attempt, setAttempt] = useState(0);
  const tasks = all.filter(({ kind }) => kind === "bot");
  const keyOf = (task: Task, bot: string): string => `${gamesKeyOf(task).key} ${bot}`;
  useEffect(() => {
    const runner = createRunner();
    const ended = new AbortController();
    const playAll = async (): Promise<void> => {
      for (const { name } of CATALOGUE) {
        for (const task of tasks.filter((one) => !results.has(keyOf(one, name)))) {
          const result = await checkBotTask(task, { kind: "built-in", name } as const, {
            runner,
            inspectTwist,
          }).then(({ games }) => games.filter(({ passed }) => passed).length, messageOf);
          if (ended.signal.aborted) return;
          results.set(keyOf(task, name), result);
          setCount((count) => count + 1);
        }
      }
    };
    const timer = setTimeout(() => void playAll(), DEBOUNCE_MS);
    return () => {
      clearTimeout(timer);
      ended.abort();
      void runner.close();
    };
  }, [tasks.map((task) => gamesKeyOf(task).key).join(), attempt]);
  return {
    resultOf: (task, bot) => results.get(keyOf(task, bot)),
    retry: () => {
      for (const [key, result] of results) if (typeof result === "string") results.delete(key);
      setAttempt(attempt + 1);
    },
  };
}
