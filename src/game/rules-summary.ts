import { startGame } from "./game.ts";
import type { ResolvedSetup } from "./resolved-setup.ts";
import { withTwistRecords } from "./twists/twisted-setup.ts";

/** The mode's rules in a few sentences, from the boards that one game is really played on. */
export function summariseRules(setup: ResolvedSetup): string[] {
  const { mode, options, players, levels } = setup;
  const game = startGame(withTwistRecords(setup));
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
