import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { messageOf } from "../../../util/errors.ts";
import { capitalised } from "../../format.ts";
import { contestAt } from "../../play/contests.ts";
import { today } from "../../play/today.ts";
import { Problem } from "../../ui/Page.tsx";
import { StartScreen } from "./StartScreen.tsx";

export function ContestRoute({ hash }: { hash: string }): JSX.Element {
  return useMemo(() => {
    try {
      return <StartScreen contest={contestAt(hash)} />;
    } catch (error) {
      return <Problem title="No such game" message={capitalised(messageOf(error))} />;
    }
  }, [hash, today.value]);
}
