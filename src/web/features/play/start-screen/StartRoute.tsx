import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { messageOf } from "../../../../util/errors.ts";
import { ErrorPage } from "../../../lib/ui/Page.tsx";
import { capitalised } from "../../../lib/util/format.ts";
import { today } from "../../../lib/util/today.ts";
import { launcherAt } from "../game/launcher.ts";
import { StartScreen } from "./StartScreen.tsx";

export function StartRoute({ hash }: { hash: string }): JSX.Element {
  return useMemo(() => {
    try {
      return <StartScreen launcher={launcherAt(hash)} />;
    } catch (error) {
      return <ErrorPage title="No such game" message={capitalised(messageOf(error))} />;
    }
  }, [hash, today.value]);
}
