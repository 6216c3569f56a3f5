import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Assignment } from "../../../assignments/assignment.ts";
import { resolveAssignment } from "../../../assignments/resolve.ts";
import {
  ASSIGNMENT_LIMITS,
  type AssignmentData,
  type TaskData,
} from "../../../assignments/schema.ts";
import { itemAt } from "../../../util/lists.ts";
import { FieldError } from "../../../util/schema.ts";
import { useAsync } from "../../lib/browser/use-async.ts";
import { assignmentStore } from "../../lib/db/assignment-store.ts";
import { twistStore } from "../../lib/db/own-twists.ts";
import { ConfirmDialog } from "../../lib/ui/ConfirmDialog.tsx";
import { ErrorText } from "../../lib/ui/ErrorText.tsx";
import { Page } from "../../lib/ui/Page.tsx";
import { useSaveKey } from "../../lib/ui/use-save-key.ts";
import { DraftBar } from "./DraftBar.tsx";
import { editDraft, openDraft, readDraft } from "./drafts.ts";
import { TaskFields } from "./TaskFields.tsx";
import { TaskTable } from "./TaskTable.tsx";
import "../../lib/ui/inline-text.css";
import "./assignment-form.css";

/** Where a teacher writes an assignment. It is saved as they type. */
export function AssignmentForm(): JSX.Element {
  const loaded = useAsync(() => Promise.all([assignmentStore.read(), twistStore.read()]), []);
  useSaveKey(() => assignmentStore.isAllStored());
  const draft = openDraft.value;
  const { data, problem } = readDraft(draft);
  const resolved = useMemo(() => data && tryToResolve(data), [data]);
  const assignment = resolved instanceof FieldError ? undefined : resolved;
  return (
    <Page title="Write an assignment" class="assignment-form">
      <h1>Write an assignment</h1>
      {loaded.value && (
        <>
          <DraftBar draft={draft} assignment={assignment} />
          <ErrorText error={problem ?? null} />
          {data && resolved && <Tasks key={draft.id} data={data} resolved={resolved} />}
        </>
      )}
    </Page>
  );
}

function tryToResolve(data: AssignmentData): Assignment | FieldError {
  try {
    return resolveAssignment(data);
  } catch (error) {
    if (error instanceof FieldError) return error;
    throw error;
  }
}

interface TasksProps {
  data: AssignmentData;
  resolved: Assignment | FieldError;
}

function Tasks({ data, resolved }: TasksProps): JSX.Element {
  const [chosen, setChosen] = useState(0);
  const [isDeleting, setIsDeleting] = useState(false);
  const { tasks } = data;
  // Another tab may have deleted it.
  const index = Math.min(chosen, tasks.length - 1);
  const task = itemAt(tasks, index);
  const setTasks = (changed: TaskData[], shown = index): void => {
    editDraft({ ...data, tasks: changed });
    setChosen(shown);
  };
  const add = (): void =>
    setTasks(
      [
        ...tasks,
        {
          title: `Task ${tasks.length + 1}`,
          options: { maxTurns: 100 },
          target: { survives: true },
        },
      ],
      tasks.length,
    );
  const moveTo = (to: number): void =>
    setTasks(tasks.toSpliced(index, 1).toSpliced(to, 0, task), to);
  const fault = resolved instanceof FieldError ? resolved : null;
  const faulty = fault?.path[0] === "tasks" ? Number(fault.path[1]) : null;
  return (
    <>
      <section class="card">
        <label class="setting">
          Title
          <input
            type="text"
            maxLength={ASSIGNMENT_LIMITS.titleCharacters}
            value={data.title}
            onInput={(event) => editDraft({ ...data, title: event.currentTarget.value })}
          />
        </label>
        <TaskTable
          tasks={tasks}
          assignment={resolved instanceof FieldError ? null : resolved}
          chosen={index}
          onChoose={setChosen}
        />
        <button class="button" disabled={tasks.length >= ASSIGNMENT_LIMITS.tasks} onClick={add}>
          Add a task
        </button>
      </section>
      <section class="card" aria-label={`Task ${index + 1}`}>
        <header>
          <h2>Task {index + 1}</h2>
          <button
            class="button quiet"
            data-repeats
            disabled={index === 0}
            onClick={() => moveTo(index - 1)}
          >
            Move up
          </button>
          <button
            class="button quiet"
            data-repeats
            disabled={index === tasks.length - 1}
            onClick={() => moveTo(index + 1)}
          >
            Move down
          </button>
          <button
            class="button quiet"
            disabled={tasks.length === 1}
            onClick={() => setIsDeleting(true)}
          >
            Delete the task
          </button>
        </header>
        <TaskFields
          key={index}
          task={task}
          goal={resolved instanceof FieldError ? null : itemAt(resolved.tasks, index).goal}
          onChange={(change) => setTasks(tasks.with(index, { ...task, ...change }))}
        />
      </section>
      <div class="assignment-fault">
        <ErrorText
          error={fault && `${faulty === null ? "" : `Task ${faulty + 1}: `}${fault.message}`}
        />
      </div>
      {isDeleting && (
        <ConfirmDialog
          title="Delete the task?"
          onConfirm={() => setTasks(tasks.toSpliced(index, 1))}
          onClose={() => setIsDeleting(false)}
        >
          <bdi>{task.title}</bdi> goes for good, with its text.
        </ConfirmDialog>
      )}
    </>
  );
}
