import { useEffect, useState } from "preact/hooks";
import { GAMES_PATH, type ShownGame } from "../../../../protocol/competition/room.ts";
import { askHost, retryDelayMs } from "../../../event/api.ts";
import { Reel } from "./reel.ts";

/** Asks for a game until it comes, and again for each new `take`. The last one stays meanwhile. */
export function useReel(game: number | "featured", take = 0): Reel | null {
  const [reel, setReel] = useState<Reel | null>(null);
  useEffect(() => {
    let isWanted = true;
    const load = (failures: number): void => {
      if (!isWanted) return;
      askHost<ShownGame>("GET", `${GAMES_PATH}/${game}`).then(
        ({ replay }) => isWanted && setReel(new Reel(replay)),
        () => setTimeout(() => load(failures + 1), retryDelayMs(failures)),
      );
    };
    load(0);
    return () => {
      isWanted = false;
    };
  }, [game, take]);
  return reel;
}
