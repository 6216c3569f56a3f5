import { startGame } from "./game.ts";
import type { ResolvedSetup } from "./resolved-setup.ts";

/** The rules of one game in a few sentences, from the boards that it is really played on. */
export function summariseRules(setup: ResolvedSetup): string[] {
  const { mode, options, players, levels } = setup;
  const game = startGame(setup);
  const boards = mode.campaign
    ? levels.map(({ plan }) => plan)
    : [{ ...game.position(), edges: game.observe(0).edges }];
  const [edges = "mixed", ...otherEdges] = new Set(boards.map((board) => board.edges));
  const portals = boards.flatMap((board) => board.portals.map(({ kind }) => kind));
  return mode.presentation.summary(options, {
    players,
    edges: otherEdges.length > 0 ? "mixed" : edges,
    hasWalls: boards.some(({ walls }) => walls.length > 0),
    hasHazards: boards.some(({ hazards }) => hazards.length > 0),
    hasTunnels: portals.includes("tunnel"),
    hasPortals: portals.includes("static") || portals.includes("random"),
  });
}
