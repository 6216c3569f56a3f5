import { useEffect } from "preact/hooks";
import { resolveSetup } from "../../../game/setup.ts";
import { REPLAYS_PATH } from "../../../protocol/scores.ts";
import { readReplay } from "../../../replays/read-replay.ts";
import { messageOf } from "../../../util/errors.ts";
import { retryRequest } from "../../lib/api/retry.ts";
import { requestJson } from "../../lib/api/server.ts";
import { notify } from "../../lib/browser/notices.ts";
import { localReplay, storeGame } from "../../lib/scores/stored-games.ts";
import type { RoomConnection } from "./room-connection.ts";

const MAX_RETRY_MS = 10_000;

const fetched = new Set<string>();

/** Puts each game that the member played into this browser's History, even one that ended while they were away. */
export function useKeptGames({ state, client }: RoomConnection): void {
  const saved = state.value?.saved ?? [];
  useEffect(() => {
    for (const { id, members } of saved) {
      const ownSeat = members.indexOf(client.member ?? -1);
      if (ownSeat < 0 || fetched.has(id)) continue;
      fetched.add(id);
      keep(id, ownSeat).catch((error: unknown) =>
        notify(`A game is missing from your History. ${messageOf(error)}`),
      );
    }
  }, [saved.at(-1)?.id]);
}

async function keep(id: string, ownSeat: number): Promise<void> {
  if (await localReplay(id)) return;
  const data = await retryRequest(() => requestJson(`${REPLAYS_PATH}/${id}`), {
    maxTimeout: MAX_RETRY_MS,
  });
  const replay = readReplay(data);
  await storeGame({ ...replay, ownSeat }, resolveSetup(replay.setup));
}
