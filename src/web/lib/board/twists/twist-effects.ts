/** The feedback for what twists do: touches, points, teleports, reversals, and items that go. */
import { sameCell } from "../../../../engine/directions.ts";
import type { Cell, GameEvent, ItemShape } from "../../../../engine/types.ts";
import { Effects, type EffectStyle } from "../event-effects.ts";
import type { Scene } from "../scene.ts";
import { areNeighbours, itemChanges } from "./changes.ts";
import { colorOf, styleOf } from "./item-style.ts";

const TELEPORT: EffectStyle = { colorRef: "portal", reach: 1.5, ring: true, sparks: 8 };
const REVERSAL: EffectStyle = { colorRef: "text", reach: 1.5, ring: true };
const POINTS: EffectStyle = { colorRef: "text", reach: 0, onArrival: true };

const FAREWELLS: Partial<Record<ItemShape, EffectStyle>> = {
  mine: { colorRef: "destination", reach: 2.2, ring: true, sparks: 14 },
  chest: { colorRef: "streak", reach: 1.3, ring: true, sparks: 10 },
  crate: { colorRef: "stem", reach: 1.1, sparks: 8, onArrival: true },
  stone: { colorRef: "spikes", reach: 0.7, sparks: 5 },
};
/** A statue may go all at once, and its dust must not crowd out the other effects. */
const MAX_FAREWELLS = 8;

export class TwistEffects extends Effects {
  override begin(scene: Scene, nowMs: number): void {
    const { previous, position } = scene;
    const isTeleport = ({ type, snake, at }: GameEvent): boolean => {
      const from = previous?.snakes[snake]?.body[0];
      return type === "warped" && from !== undefined && !areNeighbours(scene, from, at);
    };
    const events = withPointsAdded(scene.events);
    super.begin({ ...scene, events: events.filter((event) => !isTeleport(event)) }, nowMs);
    if (!previous) return;

    const add = (style: EffectStyle, at: Cell, points = 0): void => {
      const startMs = nowMs + (style.onArrival ? Math.min(previous.tickMs / 2, 100) : 0);
      this.effects.push({ ...style, at, startMs, points });
    };
    for (const event of events) {
      const { type, at, snake, kind, points } = event;
      if (isTeleport(event)) add(TELEPORT, at, points);
      if (type === "reversed") add(REVERSAL, position.snakes[snake]?.body[0] ?? at);
      if (type === "scored") add(POINTS, at, points);
      if (type === "touched") {
        const colorRef = colorOf(styleOf(scene, kind));
        add({ colorRef, reach: 1, sparks: 7, onArrival: true }, at);
      }
    }
    const farewells = itemChanges(scene).flatMap(({ thing, fate }) => {
      const shape = styleOf(scene, thing.kind)?.shape;
      const style = fate === "goes" && shape && FAREWELLS[shape];
      return style ? [{ style, thing }] : [];
    });
    for (const { style, thing } of farewells.slice(0, MAX_FAREWELLS)) add(style, thing);
  }
}

/** A twist's points for a meal would be written over the meal's own, so they are shown as one. */
function withPointsAdded(events: readonly GameEvent[]): GameEvent[] {
  const partnerOf = ({ snake, at }: GameEvent, type: GameEvent["type"]): GameEvent | undefined =>
    events.find((other) => other.type === type && other.snake === snake && sameCell(other.at, at));
  return events.flatMap((event) => {
    if (event.type === "scored" && partnerOf(event, "ate")) return [];
    const extra = event.type === "ate" ? partnerOf(event, "scored")?.points : undefined;
    return [extra ? { ...event, points: (event.points ?? 0) + extra } : event];
  });
}
