/** Walls and hazards that come or go in mid-game. The ground has only those that are at rest. */
import type { Board } from "../../../../engine/board.ts";
import type { Cell } from "../../../../engine/types.ts";
import { boardOf } from "../body-path.ts";
import { easeOutBack, smoothstep } from "../easing.ts";
import type { Art, Graphics } from "../graphics.ts";
import { POP_MS } from "../items.ts";
import type { Scene, TimedFrame } from "../scene.ts";
import { HAZARD_ART } from "../vector-art.ts";
import { cellsNotIn } from "./changes.ts";
import { WALL_ART } from "./item-art.ts";

const LAYERS = ["walls", "hazards"] as const;
const ZONE_ART: Art = [["zone", "M-50-50H50V50H-50z"]];

interface Sprite extends Cell {
  readonly layer: (typeof LAYERS)[number];
  readonly startMs: number;
}

export class ChangingTerrain {
  private coming: Sprite[] = [];
  private going: Sprite[] = [];
  private settled: { board: Board; of: Board } | null = null;

  /** @param isNew Whether the walls, hazards or portals are other than in the last scene. */
  begin({ position, previous }: Scene, nowMs: number, isNew: boolean): void {
    this.going = [];
    if (!previous) this.coming = [];
    if (!previous || !isNew) return;
    this.coming = LAYERS.flatMap((layer) => {
      const spriteOf = ({ x, y }: Cell): Sprite => ({ x, y, layer, startMs: nowMs });
      const gone = cellsNotIn(previous[layer], position[layer]);
      this.going = this.going.concat(gone.map(spriteOf));
      const growing = this.coming.filter((sprite) => sprite.layer === layer);
      return [
        ...cellsNotIn(growing, gone),
        ...cellsNotIn(position[layer], previous[layer]).map(spriteOf),
      ];
    });
  }

  /** The board to draw the ground from. It stays the same object until the ground must change. */
  groundAt(scene: Scene, board: Board, nowMs: number): Board {
    const count = this.coming.length;
    this.coming = this.coming.filter(({ startMs }) => nowMs - startMs < POP_MS);
    if (this.coming.length === 0) return board;
    if (this.settled?.of !== board || this.coming.length < count) {
      const position = { ...scene.position };
      for (const layer of LAYERS) {
        const growing = this.coming.filter((sprite) => sprite.layer === layer);
        position[layer] = cellsNotIn(position[layer], growing);
      }
      this.settled = { board: boardOf({ ...scene, position }), of: board };
    }
    return this.settled.board;
  }

  draw(graphics: Graphics, { scene, nowMs, progress }: TimedFrame): void {
    const draw = (sprite: Sprite, size: number): void => {
      if (size <= 0.01) return;
      const hazardArt = scene.hazardDamage === undefined ? HAZARD_ART : ZONE_ART;
      graphics.upright(sprite, size);
      graphics.draw(sprite.layer === "walls" ? WALL_ART : hazardArt);
    };
    for (const sprite of this.going) draw(sprite, 1 - smoothstep(progress));
    for (const sprite of this.coming) draw(sprite, easeOutBack((nowMs - sprite.startMs) / POP_MS));
  }
}
