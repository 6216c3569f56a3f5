/** The script that runs beside a bot: `snakeyard/bot`, and the hook that calls its `move`. */
import { DIRECTIONS } from "../../../bot-api/arguments.ts";
import type * as botApi from "../../../bot-api/index.ts";
import { distance, opposite, sameCell, turnLeft, turnRight } from "../../../engine/directions.ts";
import type { Cell, Turn } from "../../../engine/types.ts";
import type { BOT_CALLS, GameSetting, RequestCall } from "../../bot-calls/index.ts";
import type { HostFunctions } from "../../host-call.ts";
import {
  createRequestHandler,
  handlersOf,
  infoOf,
  ServerStub,
  validateReply,
} from "../battlesnake-handlers.ts";
import { BOT_MODULE } from "../guest-names.ts";
import { describeMissingMove, findMove, type MoveFunction } from "../move-export.ts";
import { validateMove } from "../validate-move.ts";
import { formatLine } from "./format-log.ts";
import { createMapHelpers, type CurrentGame } from "./map-helpers.ts";
import { placeOf, registerHooks, type RuntimeHost } from "./runtime.ts";
import { createSimulate } from "./simulation.ts";

const IS_DIRECTION = new Set<unknown>(DIRECTIONS);

registerHooks((host: RuntimeHost & HostFunctions<typeof BOT_CALLS>) => {
  let move: MoveFunction;
  let handle: (call: RequestCall) => unknown;
  const server = new ServerStub();
  let options: Turn["options"];
  const current: CurrentGame = { turn: null, setting: null };
  const helpers = createMapHelpers(host, current);

  function mark(cell: Cell, label = ""): void {
    host.mark(cell.x, cell.y, formatLine([label]));
  }

  const module: typeof botApi = {
    DIRECTIONS,
    budgetLeft: host.budgetLeft,
    distance,
    isOpen: helpers.isOpen,
    mark,
    nextCell: helpers.nextCell,
    opposite,
    param: (name, given, range) => host.param(name, given, range?.min, range?.max, range?.step),
    reachableRoom: helpers.reachableRoom,
    safeMoves: helpers.safeMoves,
    sameCell,
    shortestPath: helpers.shortestPath,
    simulate: createSimulate(host, current),
    turnLeft,
    turnRight,
    visibleFood: helpers.visibleFood,
  };

  return {
    moduleName: BOT_MODULE,
    module,
    serverModule: server.module,
    accept(exports) {
      const handlers = handlersOf(exports, server);
      const found = findMove(handlers);
      if (found) {
        move = found;
        handle = createRequestHandler(handlers, host.log);
        host.reportInfo(infoOf(handlers, server));
      } else {
        const missing = describeMissingMove(exports);
        host.reportMissingMove(missing.move, missing.others);
      }
      return found !== undefined;
    },
    hooks: {
      setGame(setting: GameSetting) {
        options = Object.freeze(setting.options);
        current.setting = setting;
      },
      move(turn: Turn) {
        // The last move threw.
        if (current.turn) helpers.endMove();
        turn.options = options;
        current.turn = turn;
        const returned = move(turn);
        helpers.endMove();
        current.turn = null;
        if (IS_DIRECTION.has(returned)) return returned;
        host.reportFault(validateMove(returned).fault, placeOf(move));
        return null;
      },
      request(call: RequestCall) {
        const returned = handle(call);
        if (call.isEnd) return [];
        const reply = validateReply(returned);
        if (reply.move) return [reply.move, reply.shout];
        host.reportFault(reply.fault, placeOf(move));
        return [];
      },
    },
    lastCalled: () => move,
  };
});
