import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { modeNamed } from "../../../../modes/index.ts";
import { parseRoute } from "../../../lib/browser/route.ts";
import { useAsync } from "../../../lib/browser/use-async.ts";
import { inspectTwist } from "../../../lib/twists/inspect-twist.ts";
import type { TwistChoice } from "../../../lib/twists/twist-choices.ts";
import { readTwistLink } from "../../../lib/twists/twist-link.ts";
import { ErrorPage, Page } from "../../../lib/ui/Page.tsx";
import { type Launcher, launcherAt } from "../game/launcher.ts";
import { showsTwists } from "./shows-twists.ts";
import { StartScreen } from "./StartScreen.tsx";

/** A game that is left comes back to the tiles as they were. */
let latest: Launcher | undefined;

/** The start screen of a link's twists. They last for this visit, and the remembered ones stay. */
export function LinkedStart({ hash }: { hash: string }): JSX.Element {
  const { problem } = useAsync(async () => {
    if (latest?.hash !== hash) latest = await linkedLauncher(hash);
  }, [hash]);
  if (latest?.hash === hash) return <StartScreen launcher={latest} />;
  if (problem !== undefined) return <ErrorPage title="That can't be played" message={problem} />;
  return (
    <Page title="Twists" class="problem-page">
      <h1 class="faint">Loading the twists…</h1>
    </Page>
  );
}

async function linkedLauncher(hash: string): Promise<Launcher> {
  const twists = signal<readonly TwistChoice[]>([]);
  const launcher = launcherAt(hash, modeNamed, undefined, twists);
  const { ids, files } = await readTwistLink(parseRoute(hash).query);
  const loaded = [];
  for (const file of files) loaded.push(await inspectTwist(file));
  twists.value = [...ids, ...loaded];
  showsTwists.value = null;
  return launcher;
}
