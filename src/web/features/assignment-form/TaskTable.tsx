import type { JSX } from "preact";
import { type Assignment, type Task, totalPoints } from "../../../assignments/assignment.ts";
import type { TaskData } from "../../../assignments/schema.ts";
import { CATALOGUE } from "../../../bots/catalogue.ts";
import { counted } from "../../../util/text.ts";
import { ErrorText } from "../../lib/ui/ErrorText.tsx";
import { Table } from "../../lib/ui/Table.tsx";
import { type BuiltInResult, useBuiltInResults } from "./use-built-in-results.ts";
import "../../lib/game-view/scores.css";

interface TaskTableProps {
  tasks: readonly TaskData[];
  /** Null while it can't be played. */
  assignment: Assignment | null;
  chosen: number;
  onChoose: (index: number) => void;
}

/** The tasks, with how each built-in bot does on each, which shows how hard they are. */
export function TaskTable({ tasks, assignment, chosen, onChoose }: TaskTableProps): JSX.Element {
  const resolved = assignment?.tasks ?? [];
  const { resultOf, retry } = useBuiltInResults(resolved);
  const failure = resolved
    .flatMap((task) => CATALOGUE.map(({ name }) => resultOf(task, name)))
    .find((result) => typeof result === "string");
  return (
    <>
      <div class="task-table" tabIndex={0} role="group" aria-label="Tasks">
        <Table>
          <thead>
            <tr>
              <th>Task</th>
              <th class="number">Points</th>
              <th class="number">Needs</th>
              {CATALOGUE.map(({ name }) => (
                <th key={name} class="number">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {tasks.map(({ title }, index) => {
              const task = resolved[index];
              return (
                <tr key={index} aria-current={index === chosen || undefined}>
                  <th scope="row">
                    <button class="link" onClick={() => onChoose(index)}>
                      {index + 1}. <bdi>{title}</bdi>
                    </button>
                  </th>
                  <td class="number">{task?.points}</td>
                  <td class="number">{task && `${task.need} of ${task.games}`}</td>
                  {task?.kind === "bot" ? (
                    CATALOGUE.map(({ name }) => (
                      <ResultCell key={name} task={task} result={resultOf(task, name)} />
                    ))
                  ) : (
                    <td class="faint" colSpan={CATALOGUE.length}>
                      {task && "The student writes a twist."}
                    </td>
                  )}
                </tr>
              );
            })}
          </tbody>
        </Table>
      </div>
      <ErrorText error={failure ?? null} />
      {failure && (
        <p>
          <button class="link" onClick={retry}>
            Try again
          </button>
        </p>
      )}
      {assignment && (
        <p class="faint">
          {counted(totalPoints(resolved), "point")} in all. The figures are the games in which each
          built-in bot meets the target.
        </p>
      )}
    </>
  );
}

function ResultCell({
  task,
  result,
}: {
  task: Task;
  result: BuiltInResult | undefined;
}): JSX.Element {
  if (typeof result !== "number")
    return <td class="number faint">{result === undefined ? "…" : "–"}</td>;
  const passed = result >= task.need;
  return (
    <td class={passed ? "number passed" : "number faint"}>
      {passed && (
        <span role="img" aria-label="passes">
          ✓{" "}
        </span>
      )}
      {result}
    </td>
  );
}
