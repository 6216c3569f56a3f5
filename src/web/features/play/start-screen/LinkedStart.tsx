import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { modeNamed } from "../../../../modes/index.ts";
import { InputError } from "../../../../util/errors.ts";
import { parseRoute } from "../../../lib/browser/route.ts";
import { useAsync } from "../../../lib/browser/use-async.ts";
import { inspectTwist } from "../../../lib/twists/inspect-twist.ts";
import type { TwistChoice } from "../../../lib/twists/twist-choices.ts";
import { readTwistLink } from "../../../lib/twists/twist-link.ts";
import { ErrorPage, Page } from "../../../lib/ui/Page.tsx";
import { launch, type Launcher, launcherAt, unfinishedLike } from "../game/launcher.ts";
import { unfinishedOwners } from "../game/unfinished-games.ts";
import { useOtherModes } from "../use-other-modes.ts";
import { showsTwists } from "./shows-twists.ts";
import { StartScreen } from "./StartScreen.tsx";

/** A game that is left comes back to the tiles as they were. */
let latest: Launcher | undefined;
/** A link starts one game, or Back could never reach its start screen. */
let autostarted: Launcher | undefined;
/** A slow link may finish after a newer one, and must then change nothing. */
let linksOpened = 0;

/** The start screen of a link's twists. They last for this visit, and the remembered ones stay. */
export function LinkedStart({ hash }: { hash: string }): JSX.Element {
  const { problem } = useAsync(async () => {
    const number = ++linksOpened;
    if (latest?.hash === hash) return;
    const loaded = await linkedLauncher(hash);
    if (number !== linksOpened) return;
    latest = loaded;
    showsTwists.value = null;
  }, [hash]);
  const launcher = latest?.hash === hash ? latest : undefined;
  // Unfinished games can be read only once the modes have been fetched.
  const needsModes = unfinishedOwners.value.length > 0;
  const modes = useOtherModes(needsModes);
  const isReady = Boolean(launcher?.mixer.value) && (!needsModes || Boolean(modes));
  useEffect(() => {
    if (!launcher || !isReady || launcher === autostarted) return;
    autostarted = launcher;
    if (parseRoute(launcher.hash).query.has("start")) autostart(launcher);
  }, [launcher, isReady]);
  if (launcher) return <StartScreen launcher={launcher} />;
  if (problem !== undefined) return <ErrorPage title="That can't be played" message={problem} />;
  return (
    <Page title="Twists" class="problem-page">
      <h1 class="faint">Loading the twists…</h1>
    </Page>
  );
}

/** The start screen stays if it has a game to resume, or a problem to explain. */
function autostart(launcher: Launcher): void {
  try {
    const plan = launcher.plan();
    if (!unfinishedLike(plan, launcher.hash)) launch(launcher, plan);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

async function linkedLauncher(hash: string): Promise<Launcher> {
  const twists = signal<readonly TwistChoice[]>([]);
  const launcher = launcherAt(hash, modeNamed, undefined, twists);
  const { ids, files } = await readTwistLink(parseRoute(hash).query);
  const loaded = [];
  for (const file of files) loaded.push(await inspectTwist(file));
  twists.value = [...ids, ...loaded];
  return launcher;
}
