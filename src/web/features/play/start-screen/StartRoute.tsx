import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { classic } from "../../../../modes/classic.ts";
import type { Mode } from "../../../../modes/mode.ts";
import { messageOf } from "../../../../util/errors.ts";
import { capitalised } from "../../../../util/text.ts";
import { parseRoute } from "../../../lib/browser/route.ts";
import { lazy, NotLoadedPage } from "../../../lib/ui/lazy-screen.tsx";
import { ErrorPage } from "../../../lib/ui/Page.tsx";
import { today } from "../../../lib/util/today.ts";
import { launcherAt } from "../game/launcher.ts";
import { unfinishedOwners } from "../game/unfinished-games.ts";
import { useOtherModes } from "../use-other-modes.ts";
import { StartScreen } from "./StartScreen.tsx";

const findClassic = (): Mode => classic;

const LinkedStart = lazy(async () => (await import("./LinkedStart.tsx")).LinkedStart);

export function StartRoute({ hash }: { hash: string }): JSX.Element {
  const hasTwists = /^#\/play\/.*[?&](twists|files)=/.test(hash);
  return hasTwists ? <LinkedStart hash={hash} /> : <UsualStart hash={hash} />;
}

function UsualStart({ hash }: { hash: string }): JSX.Element | null {
  const [page, id] = parseRoute(hash).path;
  const isClassic = page === "daily" || id === classic.id;
  const needsModes = !isClassic || unfinishedOwners.value.length > 0;
  const modes = useOtherModes(needsModes);
  const findMode = isClassic ? findClassic : modes === "failed" ? null : modes?.modeNamed;
  const screen = useMemo(() => {
    if (!findMode) return <NotLoadedPage />;
    try {
      return <StartScreen launcher={launcherAt(hash, findMode)} />;
    } catch (error) {
      return <ErrorPage title="No such game" message={capitalised(messageOf(error))} />;
    }
  }, [hash, findMode, today.value]);
  return needsModes && !modes ? null : screen;
}
