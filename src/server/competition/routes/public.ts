import type { FastifyInstance } from "fastify";
import {
  ASSIGNMENT_PATH,
  type CompetitionState,
  GAMES_PATH,
  LIVE_PATH,
  type ShownGame,
  STANDINGS_PATH,
  STATE_PATH,
  TWISTS_PATH,
} from "../../../protocol/competition/public.ts";
import { HttpError } from "../../http/errors.ts";
import { findGameBeside } from "../db/finals.ts";
import { findStoredGame } from "../db/games.ts";
import { featuredGame } from "../ladder/standings.ts";
import type { CompetitionServices } from "../open-competition.ts";
import { idOf } from "../../http/read-request.ts";

/** What anybody may read. */
export function addPublicRoutes(
  app: FastifyInstance,
  { store, liveState, ladder, assignment }: CompetitionServices,
): void {
  const shownGame = async (id: number | undefined): Promise<ShownGame> => {
    const { final } = await liveState.now();
    const game =
      id === undefined
        ? undefined
        : await store.read((tx) => findStoredGame(tx, id, ladder.recentReplays.get(id)));
    if (!game || (game.isFinal && !isRevealed(final, game.id))) {
      throw new HttpError(404, "There is no such game to show. Only the latest are kept.");
    }
    const beside = game.isFinal ? await store.read((tx) => findGameBeside(tx, game.id)) : undefined;
    return { id: game.id, replay: game.replay, ...(beside && { beside }) };
  };

  app.get(STATE_PATH, () => liveState.now());
  app.get(STANDINGS_PATH, async () => (await liveState.snapshot()).standings);
  app.get(TWISTS_PATH, () => store.read((tx) => tx.competition.settings.twists ?? []));
  app.get(ASSIGNMENT_PATH, () => {
    if (assignment === undefined) throw new HttpError(404, "This host gives out no assignment.");
    return { text: assignment };
  });
  app.get(LIVE_PATH, { websocket: true }, (socket) => liveState.subscribe(socket));
  app.get(`${GAMES_PATH}/:id`, (request) => shownGame(idOf(request)));
  app.get(`${GAMES_PATH}/featured`, async () => {
    const { standings } = await liveState.snapshot();
    return shownGame(await store.read((tx) => featuredGame(tx, standings)));
  });
}

function isRevealed(final: CompetitionState["final"], id: number): boolean {
  const matches = final?.rounds.flatMap((round) => round.matches) ?? [];
  return final?.showing?.game === id || matches.some(({ games }) => games.includes(id));
}
