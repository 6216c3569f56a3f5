/** A turn as apex's search sees it. */
import type { Turn } from "../../src/bot-api/index.ts";
import { CellGraph } from "../../src/bots/apex/full-view/state/cell-graph.ts";
import { PositionReader } from "../../src/bots/apex/full-view/state/position-reader.ts";
import { searchRulesOf } from "../../src/bots/apex/full-view/state/search-rules.ts";
import { windowOf } from "../../src/bots/apex/full-view/state/search-window.ts";

export function rootOf(turn: Turn, windowSide = 30) {
  const rules = searchRulesOf(turn);
  const graph = new CellGraph(turn, windowOf(turn, windowSide));
  const reader = new PositionReader(graph, rules, turn.board, turn.you.seat);
  return { root: reader.read(turn.board), reader, rules, graph };
}
