import type { ComponentChildren, JSX } from "preact";
import { modeNamed } from "../../../modes/index.ts";
import type { RoomState } from "../../../protocol/rooms/state.ts";
import { describeRequestError } from "../../lib/api/request-errors.ts";
import { useAction } from "../../lib/ui/use-action.tsx";
import { withOptionLabels } from "../play/index.ts";
import type { RoomConnection } from "./room-connection.ts";

interface StartButtonProps {
  connection: RoomConnection;
  state: RoomState;
  label: string;
  /** Resolves once the server has the settings that are on the screen. */
  whenSettled?: () => Promise<void>;
}

/** For the maker. Everybody else is told whom they are waiting for. */
export function StartButton(props: StartButtonProps): JSX.Element {
  const { connection, state } = props;
  // A maker who is not connected would get no seat.
  if (connection.status.value === "lost") return <Waiting>Waiting for the server…</Waiting>;
  if (state.phase === "loading") return <Waiting>Getting the game ready…</Waiting>;
  if (connection.isMaker) return <MakerButton {...props} />;
  const maker = state.members.find(({ id }) => id === state.maker);
  return (
    <Waiting>
      Waiting for <bdi>{maker?.name}</bdi> to start the game
    </Waiting>
  );
}

function Waiting({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <p class="room-waiting" role="status">
      {children}
    </p>
  );
}

function MakerButton({ connection, state, label, whenSettled }: StartButtonProps): JSX.Element {
  const { run, problem } = useAction();
  const start = async (): Promise<void> => {
    await whenSettled?.();
    await connection.request("POST", "/game").catch((cause: unknown) => {
      throw new Error(withOptionLabels(describeRequestError(cause), modeNamed(state.game.mode)), {
        cause,
      });
    });
  };
  return (
    <>
      {problem}
      <button class="button primary large" onClick={() => run(start)}>
        {label}
      </button>
    </>
  );
}
