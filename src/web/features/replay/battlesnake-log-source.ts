import { sameCell } from "../../../engine/directions.ts";
import type { GameEvent, Position } from "../../../engine/types.ts";
import { type Game, startGame } from "../../../game/game.ts";
import type { Options, ResolvedSetup } from "../../../game/resolved-setup.ts";
import { resolveSetup } from "../../../game/setup.ts";
import { startPosition } from "../../../game/start-position.ts";
import { itemAt } from "../../../util/lists.ts";
import type { Scene } from "../../lib/board/scene.ts";
import { stillScene } from "../../lib/board/still-scene.ts";
import type { DeathMarker, ReplaySource } from "../../lib/playback/timeline.ts";

/** A Battlesnake log has no seed and no moves, so it can't be played again: it lists each turn. */
export class BattlesnakeLogSource implements ReplaySource {
  readonly setup: ResolvedSetup;
  readonly turns: number;
  readonly deaths: DeathMarker[];
  private readonly positions: readonly Position[];
  private readonly opening: Scene;

  constructor({ options, positions }: { options: Options; positions: readonly Position[] }) {
    this.positions = positions;
    this.turns = positions.length - 1;
    this.setup = resolveSetup({ mode: "battlesnake", seed: 0, options, position: positions[0] });
    this.opening = stillScene(this.gameAt(0), this.setup);
    this.deaths = positions.flatMap((_, turn) =>
      this.eventsAt(turn)
        .filter(({ type }) => type === "died")
        .map(({ snake }) => ({ turn, seat: snake })),
    );
  }

  gameAt(turn: number): Game {
    return startGame({ ...this.setup, position: startPosition(itemAt(this.positions, turn)) });
  }

  sceneAt(turn: number): Scene {
    return { ...this.opening, position: itemAt(this.positions, turn), events: this.eventsAt(turn) };
  }

  /** What must have happened since the turn before. */
  private eventsAt(turn: number): GameEvent[] {
    const before = this.positions[turn - 1];
    return itemAt(this.positions, turn).snakes.flatMap(({ alive, body }, snake): GameEvent[] => {
      if (!before?.snakes[snake]?.alive) return [];
      const at = itemAt(body, 0);
      if (!alive) return [{ type: "died", snake, at }];
      const meal = before.food.find((food) => sameCell(food, at));
      return meal ? [{ type: "ate", snake, at, points: meal.points }] : [];
    });
  }
}
