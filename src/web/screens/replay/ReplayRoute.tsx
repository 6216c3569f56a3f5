import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { InputError, messageOf } from "../../../util/errors.ts";
import { isRecord } from "../../../util/schema.ts";
import { REPLAYS_PATH } from "../../../protocol/scores.ts";
import { VIEWED_PATH } from "../../../protocol/server-info.ts";
import type { Replay } from "../../../replays/replay.ts";
import { parseReplay, readReplay } from "../../../replays/read-replay.ts";
import { type Route, route as currentRoute } from "../../route.ts";
import { unpack } from "../../sharing/packing.ts";
import { localReplay } from "../../storage/games.ts";
import { askServer, Refusal, server } from "../../storage/server.ts";
import { Picker } from "./Picker.tsx";
import { openedFile, type Showing, showingOfFile, showingOfReplay } from "./showing.ts";
import { Viewer } from "./Viewer.tsx";
import { goWhereOneCameFrom } from "./way-back.ts";
import "./replay.css";

/** A game that was taken over comes back to the same replay, at the same turn. */
let lastShown: { route: Route; showing: Showing } | null = null;

/**
 * `#/replay` opens a file. `?id=` names a stored game, `?game=` holds a whole one, and `?served`
 * is the file of `snakeyard view`.
 */
export function ReplayRoute({ route }: { route: Route }): JSX.Element {
  const namesGame = ["game", "id", "served"].some((name) => route.query.has(name));
  const [showing, setShowing] = useState(lastShown?.route === route ? lastShown.showing : null);
  const [problem, setProblem] = useState<string | null>(null);

  useEffect(() => {
    if (!namesGame || showing) return;
    showingAt(route).then(
      (loaded) => {
        lastShown = { route, showing: loaded };
        setShowing(loaded);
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

  const shown = namesGame ? showing : openedFile.value;
  if (shown)
    return <Viewer key={shown} {...shown} onLeave={namesGame ? goWhereOneCameFrom : close} />;
  if (namesGame && problem === null)
    return (
      <main class="replay-opening">
        <h1 class="faint">Opening the replay…</h1>
      </main>
    );
  return <Picker problem={problem} />;
}

async function showingAt(route: Route): Promise<Showing> {
  if (!route.query.has("served")) return showingOfReplay(await replayAt(route));
  const answer = await askServer(VIEWED_PATH).catch(() => null);
  if (isRecord(answer) && typeof answer.text === "string") return showingOfFile(answer.text);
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
    return server && id !== "" && (await askServer(`${REPLAYS_PATH}/${encodeURIComponent(id)}`));
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw new InputError(`The server did not send that game. ${messageOf(error)}`);
  }
}
