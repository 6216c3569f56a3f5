import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { formatBotTests } from "../../../arena/bot-tests.ts";
import { type Direction, DIRECTIONS, type Position } from "../../../engine/types.ts";
import { readSavedGame, restoreGame } from "../../../game/restore.ts";
import { stillScene } from "../../lib/board/still-scene.ts";
import { download } from "../../lib/browser/files.ts";
import { removeTest, saveTest, testsOf } from "../../lib/db/bot-store.ts";
import type { OwnBot, StoredBotTest } from "../../lib/db/database.ts";
import { GameBoard } from "../../lib/game-view/GameBoard.tsx";
import { Icon, IconButton } from "../../lib/ui/Icon.tsx";
import { BIN, DOWNLOAD } from "../../lib/ui/tool-icons.ts";
import { resultOf } from "./test-results.ts";
import { isWaitingForPython } from "./workshop-state.ts";

/** In CSS pixels. */
const CLOSE_UP_CELL = 16;
const MAX_CLOSE_UP_SIZE = 1024;

export function TestsPanel({ bot }: { bot: OwnBot }): JSX.Element {
  const kept = testsOf(bot);
  if (kept.length === 0) {
    return (
      <p class="empty">
        Step to a turn that your bot gets wrong, and keep it as a test. Tests run after every edit,
        so a mended mistake stays mended.
      </p>
    );
  }
  const ticked = kept.map(({ test }) => test).filter(({ accept }) => accept.length > 0);
  return (
    <div class="rows">
      {kept.toReversed().map((one) => (
        <TestRow key={one.id} kept={one} />
      ))}
      <button
        class="button"
        disabled={ticked.length === 0}
        onClick={() => download(`${bot.name}.tests.json`, formatBotTests(ticked))}
      >
        <Icon name={DOWNLOAD} /> Export the tests
      </button>
    </div>
  );
}

function TestRow({ kept }: { kept: StoredBotTest }): JSX.Element {
  const { name, game, seat, accept } = kept.test;
  const frame = useMemo(() => {
    const scene = stillScene(restoreGame(game), readSavedGame(game).setup);
    return { scene, progress: 1 };
  }, [kept.id]);
  const tick = (move: Direction, isTicked: boolean): void => {
    const ticked = DIRECTIONS.filter((one) => (one === move ? isTicked : accept.includes(one)));
    saveTest({ ...kept, test: { ...kept.test, accept: ticked } });
  };

  return (
    <div class="test" role="group" aria-label={name}>
      <div class="test-board">
        <div style={closeUpOf(frame.scene.position, seat)}>
          <GameBoard still frame={() => frame} label="The position, around the bot's head" />
        </div>
      </div>
      <div>
        <b>{name}</b>
        <div class="ticks">
          {DIRECTIONS.map((move) => (
            <label key={move}>
              <input
                type="checkbox"
                checked={accept.includes(move)}
                onChange={(event) => tick(move, event.currentTarget.checked)}
              />
              {move}
            </label>
          ))}
        </div>
        <TestResult kept={kept} />
      </div>
      <IconButton icon={BIN} label="Remove this test" onClick={() => removeTest(kept)} />
    </div>
  );
}

/** Sizes the board, and shifts it so that a snake's head is in the middle of a small window. */
function closeUpOf({ width, height, snakes }: Position, seat: number): Record<string, string> {
  const { x, y } = snakes[seat]?.body[0] ?? { x: 0, y: 0 };
  const cell = Math.min(CLOSE_UP_CELL, MAX_CLOSE_UP_SIZE / Math.max(width, height));
  return {
    width: `${(width + 1) * cell}px`,
    height: `${(height + 1) * cell}px`,
    translate: `${-(x + 1) * cell}px ${-(height - y) * cell}px`,
  };
}

function TestResult({ kept }: { kept: StoredBotTest }): JSX.Element {
  const result = resultOf(kept);
  if (!result)
    return <p class="faint">{isWaitingForPython.value ? "Waiting for Python…" : "Trying…"}</p>;
  const { passed, answer } = result;
  const said = answer.move ? `It answers ${answer.move}.` : answer.fault;
  if (passed === null) return <p class="faint">Tick the moves that are right. {said}</p>;
  return (
    <p class={passed ? "passed" : "error"}>
      {passed ? "✓ Passes." : "✗ Fails."} {said}
    </p>
  );
}
