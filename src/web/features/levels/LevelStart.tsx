import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { withTwistsInspected } from "../../../levels/carried-twists.ts";
import { levelOf } from "../../../levels/level-file.ts";
import { nameOrDefault } from "../../../levels/level-plan.ts";
import type { PlayableLevel } from "../../../levels/level.ts";
import { modeNamed } from "../../../modes/index.ts";
import { InputError, messageOf } from "../../../util/errors.ts";
import type { OwnLevel } from "../../lib/db/database.ts";
import { ErrorPage, Page } from "../../lib/ui/Page.tsx";
import { useAsync } from "../../lib/browser/use-async.ts";
import { inspectTwist } from "../../lib/twists/inspect-twist.ts";
import { type Launcher, launcherAt, StartScreen } from "../play/index.ts";

interface LevelStartProps {
  hash: string;
  name: string;
  tagline?: string;
  levels: readonly OwnLevel[];
}

/** The start screen of a game on these levels. It waits for the twists that they carry. */
export function LevelStart({ hash, name, tagline, levels }: LevelStartProps): JSX.Element {
  const prepare = async (): Promise<Launcher> => {
    const ready = await withTwistsInspected(levels.map(playable), (twist) =>
      inspectTwist(twist).catch((error: unknown) => {
        const level = levels.find(({ plan }) => plan.carried?.includes(twist));
        const where = `“${nameOrDefault(level?.plan.name ?? "")}”`;
        // Any other failure, such as a lost connection, is not the twist's fault.
        const fault =
          error instanceof InputError
            ? "needs mending. Open that level from Levels"
            : "did not load";
        throw new InputError(`A twist of ${where} ${fault}. ${messageOf(error)}`);
      }),
    );
    const launcher = launcherAt(hash, modeNamed, { name: nameOrDefault(name), levels: ready });
    return { ...launcher, tagline: tagline ?? launcher.tagline };
  };
  const { value: launcher, problem } = useAsync(prepare, [hash, name, levels]);
  const screen = useMemo(() => launcher && <StartScreen launcher={launcher} />, [launcher]);
  if (problem !== undefined) return <ErrorPage title="That can't be played" message={problem} />;
  return (
    screen ?? (
      <Page title={nameOrDefault(name)}>
        {levels.some(({ plan }) => plan.carried) && <p class="empty">Loading the twists…</p>}
      </Page>
    )
  );
}

function playable({ plan }: OwnLevel): PlayableLevel {
  try {
    return levelOf(plan);
  } catch (error) {
    throw new InputError(`“${plan.name}” needs mending in the editor. ${messageOf(error)}`);
  }
}
