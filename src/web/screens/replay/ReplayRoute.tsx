import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { InputError, messageOf } from "../../../engine/input-error.ts";
import { REPLAYS_PATH } from "../../../protocol/scores.ts";
import { verifyReplay } from "../../../replays/playback.ts";
import {
  MAX_REPLAY_LENGTH,
  parseReplay,
  readReplay,
  type Replay,
} from "../../../replays/replay.ts";
import type { Route } from "../../route.ts";
import { FilePicker, useFileDrop } from "../../sharing/FilePicker.tsx";
import { readTextFile } from "../../sharing/files.ts";
import { unpack } from "../../sharing/packing.ts";
import { localReplay } from "../../storage/games.ts";
import { askServer, Refusal, server } from "../../storage/server.ts";
import { Page } from "../../ui/Page.tsx";
import { Projector } from "./projector.ts";
import { type Showing, Viewer } from "./Viewer.tsx";
import { Timeline } from "./timeline.ts";
import "./replay.css";

/** A game that was taken over comes back to the same replay, at the same turn. */
let lastShown: { route: Route; showing: Showing } | null = null;

/** `#/replay` opens a file. `?id=` names a stored game, and `?game=` holds a whole one. */
export function ReplayRoute({ route }: { route: Route }): JSX.Element {
  const [showing, setShowing] = useState(lastShown?.route === route ? lastShown.showing : null);
  const [problem, setProblem] = useState<string | null>(null);

  const show = async (loading: Promise<Replay | null>): Promise<void> => {
    try {
      const replay = await loading;
      if (!replay) return;
      const projector = new Projector(new Timeline(replay));
      lastShown = {
        route,
        showing: { replay, projector, problems: verifyReplay(replay).problems },
      };
      setShowing(lastShown.showing);
    } catch (error) {
      setShowing(null);
      setProblem(messageOf(error));
    }
  };
  const openFile = (file: File): void =>
    void show(readTextFile(file, MAX_REPLAY_LENGTH, "a replay").then(parseReplay));
  useFileDrop(openFile);
  useEffect(() => {
    if (!showing) void show(replayAt(route));
  }, []);

  if (showing) return <Viewer key={showing} {...showing} />;
  return (
    <Page title="Replays" class="replay-picker">
      <h1>Replays</h1>
      <p class="lead">
        Every game is recorded. Open one from a leaderboard or from your{" "}
        <a href="#/history">history</a>, or bring a file.
      </p>
      <div class="drop-zone">
        <FilePicker label="Open a replay" class="primary large" onFile={openFile} />
        <p class="faint">or drop one here</p>
        <p class="error" role="alert">
          {problem}
        </p>
      </div>
    </Page>
  );
}

async function replayAt({ query }: Route): Promise<Replay | null> {
  const [packed, id] = [query.get("game"), query.get("id")];
  if (packed !== null) return parseReplay(await unpack(packed));
  if (id === null) return null;

  const stored = (await localReplay(id)) ?? (await fromServer(id));
  if (stored) return readReplay(stored);
  throw new InputError("That game is not stored here. Ask for a link that was made with Share.");
}

async function fromServer(id: string): Promise<unknown> {
  try {
    return server && (await askServer(`${REPLAYS_PATH}/${encodeURIComponent(id)}`));
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw new InputError(`The server did not send that game. ${messageOf(error)}`);
  }
}
