import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useAsync } from "../../lib/browser/use-async.ts";
import { OpenButton } from "../../lib/sharing/OpenButton.tsx";
import { Icon } from "../../lib/ui/Icon.tsx";
import { DOWNLOAD } from "../../lib/ui/tool-icons.ts";
import { exportAndReport, transferReport } from "./data-transfer.ts";
import { isPersistent, MAY_BE_ERASED } from "./persistence.ts";

export function DataSection(): JSX.Element {
  const { status, problem } = transferReport.value;
  const section = useRef<HTMLElement>(null);
  const { value: isSafe = true } = useAsync(isPersistent, []);
  useEffect(() => () => (transferReport.value = {}), []);
  useEffect(() => {
    if (status) section.current?.scrollIntoView({ block: "nearest" });
  }, [status]);

  return (
    <section class="card" ref={section}>
      <h2>Your data</h2>
      <p class="faint">
        One file holds all your games, bots, twists, levels and settings. Importing adds to what is
        here, and loses nothing. {!isSafe && MAY_BE_ERASED}
      </p>
      <div class="button-row">
        <button class="button" onClick={() => void exportAndReport()}>
          <Icon name={DOWNLOAD} /> Export
        </button>
        <OpenButton label="Import" />
      </div>
      <div role="status">
        <p>{status}</p>
        <p class="error">{problem}</p>
      </div>
    </section>
  );
}
