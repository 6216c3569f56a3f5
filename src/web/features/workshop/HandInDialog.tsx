import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Assignment, totalPoints } from "../../../assignments/assignment.ts";
import type { TaskCheck } from "../../../assignments/check-task.ts";
import type { Language } from "../../../sandbox/languages.ts";
import { messageOf } from "../../../util/errors.ts";
import { allOf } from "../../../util/text.ts";
import { notePassed, tasksOf } from "../../lib/assignments/listed-tasks.ts";
import { createRunner } from "../../lib/bots/worker-runner.ts";
import { download } from "../../lib/browser/files.ts";
import type { OwnCode } from "../../lib/db/database.ts";
import { fileOf } from "../../lib/db/own-bots.ts";
import { Dialog } from "../../lib/ui/Dialog.tsx";
import { Table } from "../../lib/ui/Table.tsx";
import { withoutReload } from "../../lib/ui/use-action.tsx";
import { checkCode } from "./check-code.ts";
import { codeToHandIn, handInFile } from "./hand-in.ts";
import { LISTS } from "./open-task.ts";
import "../../lib/game-view/scores.css";

const MAX_NAME_LENGTH = 60;

type Result = Pick<TaskCheck, "passed" | "summary">;

/** Each task's result with the code as it is now, in order, as far as they have come. */
function useResults(assignment: Assignment, code: ReadonlyMap<string, OwnCode>): Result[] {
  const [results, setResults] = useState<Result[]>([]);
  const sources = JSON.stringify([...code.values()].map(({ source }) => source));
  useEffect(() => {
    const runner = createRunner();
    const ended = new AbortController();
    setResults([]);
    const checkAll = async (): Promise<void> => {
      for (const task of tasksOf(assignment)) {
        const item = code.get(task.codeId);
        const failed = (summary: string): Result => ({ passed: false, summary });
        const result = item
          ? await checkCode(task, item, runner).catch((error: unknown) => failed(messageOf(error)))
          : failed("You have not begun it.");
        if (ended.signal.aborted) return;
        if (result.passed) notePassed(task);
        setResults((before) => [...before, result]);
      }
    };
    void checkAll();
    return () => {
      ended.abort();
      void runner.close();
    };
  }, [assignment, sources]);
  return results;
}

interface HandInDialogProps {
  assignment: Assignment;
  language: Language;
  onClose: () => void;
}

/** A later edit may have broken an earlier task, so all are checked afresh. */
export function HandInDialog({ assignment, language, onClose }: HandInDialogProps): JSX.Element {
  const [student, setStudent] = useState("");
  const [saved, setSaved] = useState<string | null>(null);
  const code = codeToHandIn(assignment, LISTS, language);
  const results = useResults(assignment, code);
  const { tasks } = assignment;
  const earned = totalPoints(tasks.filter((_, index) => results[index]?.passed));
  const save = (): void => {
    const { name, content } = handInFile(assignment, code, student);
    download(name, new Blob([content]));
    setSaved(name);
  };
  return (
    <Dialog title="Hand in" onClose={onClose}>
      <Table class="hand-in-results" label="Tasks">
        <tbody>
          {tasks.map(({ id, title, points }, index) => {
            const result = results[index];
            return (
              <tr key={id}>
                <td>
                  <bdi>{title}</bdi>
                  {result && !result.passed && <small>{result.summary}</small>}
                </td>
                <td class={result?.passed ? "number passed" : "number"}>
                  {result ? `${result.passed ? `✓ ${points}` : "✗ 0"} of ${points}` : "…"}
                </td>
              </tr>
            );
          })}
        </tbody>
      </Table>
      <p role="status">
        {results.length < tasks.length ? (
          "Checking every task…"
        ) : (
          <>
            <b>
              {earned} of {totalPoints(tasks)} points
            </b>{" "}
            on these games. Your teacher may mark on others.
          </>
        )}
      </p>
      <form class="share-link" onSubmit={withoutReload(save)}>
        <input
          type="text"
          required
          pattern=".*\S.*"
          aria-label="Your name"
          placeholder="Your name"
          autocomplete="name"
          maxLength={MAX_NAME_LENGTH}
          value={student}
          onInput={(event) => setStudent(event.currentTarget.value)}
        />
        <button class="button primary" disabled={code.size === 0}>
          Download
        </button>
      </form>
      <p class="faint" role="status">
        {saved !== null
          ? `Downloaded as “${saved}”. Nothing has been sent: give that file to your teacher.`
          : code.size > 0 &&
            `The file will hold ${allOf([...code.values()].map((item) => `“${fileOf(item)}”`))}.`}
      </p>
    </Dialog>
  );
}
