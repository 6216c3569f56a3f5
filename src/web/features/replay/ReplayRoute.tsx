import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { REPLAYS_PATH } from "../../../protocol/scores.ts";
import { VIEWED_PATH } from "../../../protocol/server-info.ts";
import { parseReplay, readReplay } from "../../../replays/read-replay.ts";
import type { Replay } from "../../../replays/replay.ts";
import { InputError, messageOf } from "../../../util/errors.ts";
import { isRecord } from "../../../util/schema.ts";
import { requestJson, RequestRefusedError, server } from "../../lib/api/server.ts";
import { goBack } from "../../lib/browser/go-back.ts";
import { type Route, route as currentRoute } from "../../lib/browser/route.ts";
import { localReplay } from "../../lib/scores/stored-games.ts";
import { unpack } from "../../lib/sharing/link-compression.ts";
import { type LoadedReplay, loadReplay, loadReplayFile, openedFile } from "./loaded-replay.ts";
import { ReplayPicker } from "./ReplayPicker.tsx";
import { ReplayViewer } from "./ReplayViewer.tsx";
import "./replay.css";

/** A game that was taken over comes back to the same replay, at the same turn. */
let lastShown: { route: Route; loadedReplay: LoadedReplay } | null = null;

/**
 * `#/replay` opens a file. `?id=` names a stored game, `?game=` holds a whole one, and `?served`
 * is the file of `snakeyard view`.
 */
export function ReplayRoute({ route }: { route: Route }): JSX.Element {
  const namesGame = ["game", "id", "served"].some((name) => route.query.has(name));
  const [loadedReplay, setLoadedReplay] = useState(
    lastShown?.route === route ? lastShown.loadedReplay : null,
  );
  const [problem, setProblem] = useState<string | null>(null);

  useEffect(() => {
    if (!namesGame || loadedReplay) return;
    loadReplayAt(route).then(
      (loaded) => {
        lastShown = { route, loadedReplay: loaded };
        setLoadedReplay(loaded);
      },
      (error: unknown) => setProblem(messageOf(error)),
    );
  }, []);
  const close = (): void => void (openedFile.value = null);
  useEffect(
    // A file stays open while it is taken over, and no longer than its page does.
    () => () => {
      if (!namesGame && currentRoute.peek() !== route) close();
    },
    [],
  );

  const shown = namesGame ? loadedReplay : openedFile.value;
  if (shown) return <ReplayViewer key={shown} {...shown} onLeave={namesGame ? goBack : close} />;
  if (namesGame && problem === null)
    return (
      <main class="replay-opening">
        <h1 class="faint">Opening the replay…</h1>
      </main>
    );
  return <ReplayPicker problem={problem} />;
}

async function loadReplayAt(route: Route): Promise<LoadedReplay> {
  if (!route.query.has("served")) return loadReplay(await replayAt(route));
  const answer = await requestJson(VIEWED_PATH).catch(() => null);
  if (isRecord(answer) && typeof answer.text === "string") return loadReplayFile(answer.text);
  throw new InputError(
    "That file is no longer served. Run `snakeyard view` again, or open it here.",
  );
}

async function replayAt({ query }: Route): Promise<Replay> {
  const packed = query.get("game");
  if (packed !== null) return parseReplay(await unpack(packed));

  const id = query.get("id") ?? "";
  const stored = (await localReplay(id)) ?? (await fromServer(id));
  if (stored) return readReplay(stored);
  throw new InputError("That game is not stored here. Ask for a link that was made with Share.");
}

async function fromServer(id: string): Promise<unknown> {
  try {
    return server && id !== "" && (await requestJson(`${REPLAYS_PATH}/${encodeURIComponent(id)}`));
  } catch (error) {
    if (error instanceof RequestRefusedError) return null;
    throw new InputError(`The server did not send that game. ${messageOf(error)}`);
  }
}
