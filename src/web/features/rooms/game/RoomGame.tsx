import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PredictedGame } from "../../../../netcode/predicted-game.ts";
import type { RoomState } from "../../../../protocol/rooms/state.ts";
import type { Frame } from "../../../lib/board/scene.ts";
import { go } from "../../../lib/browser/route.ts";
import { CrowdLayout } from "../../../lib/game-view/crowd/CrowdLayout.tsx";
import { MuteButton, PadButton } from "../../../lib/game-view/GameButtons.tsx";
import { showsPad } from "../../../lib/input/touch-pad-setting.ts";
import { sound } from "../../../lib/sound/synth.ts";
import { COUNTDOWN_BEEP } from "../../../lib/sound/tones.ts";
import { effectsVolume } from "../../../lib/sound/volume.ts";
import { isTouchScreen } from "../../../lib/ui/appearance.ts";
import { ConfirmDialog } from "../../../lib/ui/ConfirmDialog.tsx";
import { useTitle } from "../../../lib/ui/hooks.ts";
import { IconButton } from "../../../lib/ui/Icon.tsx";
import { useAction } from "../../../lib/ui/use-action.tsx";
import { TouchPad } from "../../../lib/game-view/TouchPad.tsx";
import { ConnectionWarning } from "../ConnectionWarning.tsx";
import { RoomCode } from "../Invitation.tsx";
import type { RoomConnection } from "../room-connection.ts";
import { Controller } from "./Controller.tsx";
import { isController } from "./controller-setting.ts";
import { GameFrames } from "./game-frames.ts";
import { ResultPanel } from "./ResultPanel.tsx";
import { useRoomControls, useRoomSounds } from "./use-room-controls.ts";

const STOP = "M7 7h10v10H7z";
const BIG_SCREEN = "M3.5 5h17v11h-17zM9 20h6M12 16v4";
/** The last step is in plain view for so long before the result covers it. */
const RESULT_DELAY_MS = 800;

interface RoomGameProps {
  connection: RoomConnection;
  state: RoomState;
  game: PredictedGame;
  /** Leaves the result for the lobby. */
  onDismiss: () => void;
}

/** A room's game, for a player, for a member who watches, and for a big screen. */
export function RoomGame({ connection, state, game, onDismiss }: RoomGameProps): JSX.Element {
  const { client, ticket } = connection;
  const [frames] = useState(() => new GameFrames(game));
  const secondsToStart = useSignal(0);
  const isOver = state.phase === "lobby";
  const hasSeat = game.seat !== null;
  const { title } = game.setup.mode;
  useTitle(`${title} in room ${state.code}`);
  useRoomControls(client, hasSeat && !isOver);
  useRoomSounds(frames, client);
  // A latecomer's name comes with a step, and needs drawing.
  const seats = useComputed(() => frames.scene.value.position.snakes.length).value;

  const frame = (nowMs: number): Frame => {
    const atMs = client.advance();
    const live = client.game ?? game;
    const { position, dueAt } = live.shown;
    const isCounting = position.turn === 0 && !position.over && Number.isFinite(atMs);
    secondsToStart.value = isCounting ? Math.max(0, Math.ceil((dueAt - atMs) / 1000)) : 0;
    return frames.frame(live, atMs, nowMs);
  };

  const leave = ticket && (
    <IconButton icon="back" label="Go to the home screen" onClick={() => go("#/")} />
  );
  const tools = ticket && <Tools connection={connection} isOver={isOver} hasSeat={hasSeat} />;
  const overlays = (
    <>
      {secondsToStart.value > 0 && (
        <Countdown key={secondsToStart.value} seconds={secondsToStart.value} />
      )}
      {state.phase === "skipping" && <p class="prompt">The bots are playing to the end…</p>}
      {isOver && state.result && (
        <ResultPanel
          connection={connection}
          state={state}
          result={state.result}
          delayMs={RESULT_DELAY_MS}
          onDismiss={onDismiss}
        />
      )}
      <ConnectionWarning connection={connection} />
    </>
  );
  const names = game.names.slice(0, seats);
  const parts = { title, setup: game.setup, scene: frames.scene, frame, names, leave, tools };

  if (isController.value && game.seat !== null) {
    return (
      <Controller {...parts} seat={game.seat} onSteer={(direction) => client.steer(direction)}>
        {overlays}
      </Controller>
    );
  }
  return (
    <CrowdLayout
      {...parts}
      ownSeats={game.seat === null ? [] : [game.seat]}
      aside={!ticket && <RoomCode state={state} />}
      footer={
        !isOver &&
        ticket &&
        (hasSeat ? (
          showsPad.value && <TouchPad onSteer={(direction) => client.steer(direction)} />
        ) : (
          <WatcherNote connection={connection} state={state} />
        ))
      }
    >
      {overlays}
    </CrowdLayout>
  );
}

function Countdown({ seconds }: { seconds: number }): JSX.Element {
  useEffect(() => sound(COUNTDOWN_BEEP, effectsVolume), []);
  return (
    <p class="countdown" role="timer">
      {seconds}
    </p>
  );
}

function WatcherNote({
  connection,
  state,
}: Pick<RoomGameProps, "connection" | "state">): JSX.Element {
  const { run, problem } = useAction();
  const { member } = connection.client;
  if (!state.members.find(({ id }) => id === member)?.isWatching) {
    return <p class="faint">You are watching. Those who have waited longest play next.</p>;
  }
  const play = (): Promise<unknown> =>
    connection.request("PATCH", `/members/${member}`, { isWatching: false });
  return (
    <>
      <button class="button" onClick={() => run(play)}>
        I want to play too
      </button>
      {problem}
    </>
  );
}

interface ToolsProps {
  connection: RoomConnection;
  isOver: boolean;
  hasSeat: boolean;
}

function Tools({ connection, isOver, hasSeat }: ToolsProps): JSX.Element {
  const [isAsking, setIsAsking] = useState(false);
  const hasPad = hasSeat && (isTouchScreen.value || isController.value);
  return (
    <>
      {hasPad && (
        <IconButton
          icon={BIG_SCREEN}
          label="Only a controller"
          pressed={isController.value}
          onClick={() => (isController.value = !isController.value)}
        />
      )}
      {hasPad && !isController.value && <PadButton />}
      <MuteButton />
      {connection.isMaker && !isOver && (
        <IconButton icon={STOP} label="Stop the game" onClick={() => setIsAsking(true)} />
      )}
      {isAsking && !isOver && (
        <ConfirmDialog
          title="Stop the game?"
          verb="Stop it"
          // If the server does not answer, the page says so already.
          onConfirm={() => void connection.request("DELETE", "/game").catch(() => undefined)}
          onClose={() => setIsAsking(false)}
        >
          It ends for everybody, with no result, and is not saved.
        </ConfirmDialog>
      )}
    </>
  );
}
