import { Fragment, type JSX } from "preact";
import type { HookName, TwistRecord } from "../../../../game/twists/twist-program.ts";
import type { Language } from "../../../../sandbox/languages.ts";
import { toSnakeCase } from "../../../../sandbox/python/names.ts";
import { useAsync } from "../../../lib/browser/use-async.ts";
import { Icon } from "../../../lib/ui/Icon.tsx";
import { FaultText } from "../FaultText.tsx";
import { LogText } from "../LogText.tsx";
import { describeAction, describeEvent } from "./describe-actions.ts";
import type { TwistRun } from "./twist-runs.ts";

/** What happened in the step that led to the turn that is shown, and what the twist did about it. */
export function TwistTurnPanel({
  run,
  language,
}: {
  run: TwistRun;
  language: Language;
}): JSX.Element {
  const { playback, recordsByTurn, names } = run;
  const turn = playback.turn.value;
  const records = recordsByTurn.get(turn) ?? [];
  const turns = [...recordsByTurn.keys()];
  const earlier = turns.findLast((one) => one < turn);
  const later = turns.find((one) => one > turn);
  const { events } = playback.scene.value;
  const acting = records.filter(({ actions, failure }) => actions.length > 0 || failure);
  const nameOf = (hook: HookName): string => (language === "python" ? toSnakeCase(hook) : hook);

  return (
    <div class="twist-turn">
      <div class="twist-jumps">
        <b>Turn {turn}</b>
        <button
          class="button"
          aria-label="Previous action"
          disabled={earlier === undefined}
          onClick={() => playback.seek(earlier ?? turn)}
        >
          <Icon name="back" /> Previous
        </button>
        <button
          class="button"
          disabled={later === undefined}
          onClick={() => playback.seek(later ?? turn)}
        >
          Next action <Icon name="next" />
        </button>
      </div>
      <dl>
        <dt>Events</dt>
        <dd>
          {events.length === 0 && <span class="faint">None.</span>}
          {events.map((event, index) => (
            <p key={index}>
              <code>{event.type}</code> {describeEvent(event, names)}
            </p>
          ))}
        </dd>
        {acting.length === 0 && (
          <>
            <dt>Did</dt>
            <dd class="faint">Nothing that changed the game.</dd>
          </>
        )}
        {acting.map((record, index) => (
          <Fragment key={index}>
            <dt>
              <code>{nameOf(record.hook)}</code>
            </dt>
            <dd>
              <HookCall record={record} run={run} />
            </dd>
          </Fragment>
        ))}
        <dt>Memory</dt>
        <dd>
          <Memory key={run} run={run} turn={turn} />
        </dd>
        <dt>Logged</dt>
        <dd>
          <LogText log={records.map(({ log = "" }) => log).join("")} language={language} />
        </dd>
      </dl>
    </div>
  );
}

function Memory({ run, turn }: { run: TwistRun; turn: number }): JSX.Element {
  const { value: changes, problem } = useAsync(() => run.memory, [run]);
  if (!changes) return <span class="faint">{problem ?? "Reading…"}</span>;
  const last = changes.findLast((change) => change.turn <= turn);
  if (!last) return <span class="faint">Empty.</span>;
  return (
    <>
      <code>{last.json}</code>{" "}
      {last.turn === turn && <span class="faint">Changed on this turn.</span>}
    </>
  );
}

function HookCall({ record, run }: { record: TwistRecord; run: TwistRun }): JSX.Element {
  const { actions, failure } = record;
  return (
    <>
      {actions.map((action, index) => (
        <p key={index}>{describeAction(action, run.names)}</p>
      ))}
      {failure && (
        <FaultText
          fault={failure.message}
          line={failure.line ?? undefined}
          source={run.inputs.source}
        />
      )}
    </>
  );
}
