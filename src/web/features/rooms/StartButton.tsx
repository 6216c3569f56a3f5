import type { JSX } from "preact";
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
export function StartButton({
  connection,
  state,
  label,
  whenSettled,
}: StartButtonProps): JSX.Element {
  const { run, problem } = useAction();
  const maker = state.members.find(({ id }) => id === state.maker);
  if (state.phase === "loading")
    return (
      <p class="room-waiting" role="status">
        Getting the game ready…
      </p>
    );
  if (!connection.isMaker) {
    return (
      <p class="room-waiting" role="status">
        Waiting for <bdi>{maker?.name}</bdi> to start the game
      </p>
    );
  }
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
