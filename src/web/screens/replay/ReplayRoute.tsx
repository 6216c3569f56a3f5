import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { InputError, messageOf } from "../../../engine/input-error.ts";
import { REPLAYS_PATH } from "../../../protocol/scores.ts";
import { verifyReplay } from "../../../replays/playback.ts";
import type { Replay } from "../../../replays/replay.ts";
import { MAX_REPLAY_LENGTH, parseReplay, readReplay } from "../../../replays/read-replay.ts";
import type { Route } from "../../route.ts";
import { useFileDrop } from "../../sharing/FilePicker.tsx";
import { readTextFile } from "../../sharing/files.ts";
import { unpack } from "../../sharing/packing.ts";
import { localReplay } from "../../storage/games.ts";
import { askServer, Refusal, server } from "../../storage/server.ts";
import { Picker } from "./Picker.tsx";
import { Projector } from "./projector.ts";
import { type Showing, Viewer } from "./Viewer.tsx";
import { Timeline } from "./timeline.ts";
import { goWhereOneCameFrom } from "./way-back.ts";
import "./replay.css";

/** A game that was taken over comes back to the same replay, at the same turn. */
let lastShown: { route: Route; showing: Showing } | null = null;

/** `#/replay` opens a file. `?id=` names a stored game, and `?game=` holds a whole one. */
export function ReplayRoute({ route }: { route: Route }): JSX.Element {
  const namesGame = route.query.has("game") || route.query.has("id");
  const [showing, setShowing] = useState(lastShown?.route === route ? lastShown.showing : null);
  const [problem, setProblem] = useState<string | null>(null);

  const showPicker = (because: string | null): void => {
    lastShown = null;
    setShowing(null);
    setProblem(because);
  };
  const show = async (loading: Promise<Replay>): Promise<void> => {
    try {
      const replay = await loading;
      const projector = new Projector(new Timeline(replay));
      lastShown = {
        route,
        showing: { replay, projector, problems: verifyReplay(replay).problems },
      };
      setShowing(lastShown.showing);
    } catch (error) {
      showPicker(messageOf(error));
    }
  };
  const openFile = (file: File): void =>
    void show(readTextFile(file, MAX_REPLAY_LENGTH, "a replay").then(parseReplay));
  useFileDrop(openFile);
  useEffect(() => {
    if (namesGame && !showing) void show(replayAt(route));
  }, []);

  const leave = namesGame ? goWhereOneCameFrom : (): void => showPicker(null);
  if (showing) return <Viewer key={showing} {...showing} onLeave={leave} />;
  if (namesGame && problem === null)
    return (
      <main class="replay-opening">
        <h1 class="faint">Opening the replay…</h1>
      </main>
    );
  return <Picker problem={problem} onFile={openFile} />;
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
