import { type BoardPlan, type FixedPortal, mouthsOf, type SnakeStart } from "../engine/board.ts";
import { cellToward } from "../engine/directions.ts";
import { type Cell, DIRECTIONS } from "../engine/types.ts";
import { itemAt } from "../util/lists.ts";
import { counted, quote } from "../util/text.ts";
import { cellKey, type LevelError } from "./level-plan.ts";
import { checkSize, errorAtCell, type SourceLine } from "./source-lines.ts";
import * as symbols from "./symbols.ts";

const ALPHABET = new Set([
  symbols.FLOOR,
  symbols.WALL,
  symbols.HAZARD,
  symbols.RANDOM_PORTAL,
  symbols.BODY,
  ...Object.values(symbols.HEADS),
  ...Array.from(symbols.PORTAL_LETTERS + symbols.PORTAL_LETTERS.toLowerCase()),
  ...Array.from(symbols.TUNNEL_DIGITS),
]);

/** The rows of a level's picture, which knows where in the file each cell stands. */
export class Picture {
  readonly width: number;
  readonly height: number;
  private readonly rows: readonly SourceLine[];
  private readonly cellsBySymbol = new Map<string, Cell[]>();
  /** How to finish each portal that is not linked, by its cell. */
  private readonly advice = new Map<string, string>();

  /** There must be at least one row. */
  constructor(rows: readonly SourceLine[]) {
    this.rows = rows;
    this.width = itemAt(rows, 0).text.length;
    this.height = rows.length;
    checkSize(rows, this.width);
    rows.forEach((row, index) => this.readRow(row, this.height - 1 - index));
  }

  errorAt(cell: Cell | undefined, cause: string): LevelError {
    const advice = cell && this.advice.get(cellKey(cell));
    return errorAtCell(this.rows, cell, advice ? `${cause} ${advice}` : cause);
  }

  read(): Omit<BoardPlan, "edges"> {
    return {
      width: this.width,
      height: this.height,
      walls: this.cellsOf(symbols.WALL),
      hazards: this.cellsOf(symbols.HAZARD),
      portals: [...this.staticPortals(), ...this.randomPortals(), ...this.tunnels()],
      starts: this.starts(),
    };
  }

  private readRow(row: SourceLine, y: number): void {
    let x = 0;
    for (const symbol of row.text) {
      if (x === this.width) break;
      if (!ALPHABET.has(symbol)) {
        const advice = symbol.trim() === "" ? ` Write "${symbols.FLOOR}" for floor.` : "";
        throw this.errorAt({ x, y }, `${quote(symbol)} stands for nothing in a level.${advice}`);
      }
      // Most cells are floor, and no plan lists those.
      if (symbol !== symbols.FLOOR) {
        const cells = this.cellsBySymbol.get(symbol) ?? [];
        this.cellsBySymbol.set(symbol, cells);
        cells.push({ x, y });
      }
      x++;
    }
    if (row.text.length !== this.width) {
      const cause = `this row has ${counted(row.text.length, "cell")}, and the first has ${this.width}.`;
      throw this.errorAt({ x, y }, cause);
    }
  }

  private cellsOf(symbol: string): Cell[] {
    return this.cellsBySymbol.get(symbol) ?? [];
  }

  private randomPortals(): FixedPortal[] {
    return this.cellsOf(symbols.RANDOM_PORTAL).map((cell) => ({ ...cell, kind: "random" }));
  }

  private staticPortals(): FixedPortal[] {
    return Array.from(symbols.PORTAL_LETTERS).flatMap((capital) => {
      const small = capital.toLowerCase();
      const entrances = this.cellsOf(capital);
      const [to, another] = this.cellsOf(small);
      if (another) throw this.errorAt(another, `portal "${capital}" has a second destination.`);
      if (to && entrances.length === 0) {
        throw this.errorAt(to, `no portal "${capital}" leads to this destination.`);
      }
      return entrances.map((cell): FixedPortal => {
        if (to) return { ...cell, kind: "static", to };
        this.advice.set(cellKey(cell), `Portal "${capital}" needs a destination "${small}".`);
        return { ...cell, kind: "static" };
      });
    });
  }

  private tunnels(): FixedPortal[] {
    return Array.from(symbols.TUNNEL_DIGITS).flatMap((digit): FixedPortal[] => {
      const [one, other, third] = this.cellsOf(digit);
      if (!one) return [];
      if (third) throw this.errorAt(third, `tunnel "${digit}" has a third mouth.`);
      if (other) return mouthsOf(one, other);
      this.advice.set(cellKey(one), `Tunnel "${digit}" needs a second "${digit}".`);
      return [{ ...one, kind: "tunnel" }];
    });
  }

  /** A head, and the body cells in a straight line behind it. */
  private starts(): SnakeStart[] {
    const bodyCells = new Set(this.cellsOf(symbols.BODY).map(cellKey));
    const claimed = new Set<string>();
    const starts = DIRECTIONS.flatMap((heading) =>
      this.cellsOf(symbols.HEADS[heading]).map((head): SnakeStart => {
        for (let cells = 1; ; cells++) {
          const behind = cellToward(head, heading, -cells);
          if (!bodyCells.has(cellKey(behind))) return { ...head, heading, cells };
          if (claimed.has(cellKey(behind))) {
            throw this.errorAt(behind, "this body cell lies behind two heads. Leave a gap.");
          }
          claimed.add(cellKey(behind));
        }
      }),
    );
    const stray = this.cellsOf(symbols.BODY).find((cell) => !claimed.has(cellKey(cell)));
    if (stray) {
      throw this.errorAt(
        stray,
        'this body cell is not in a straight line behind a head, as in "oo>".',
      );
    }
    return starts;
  }
}
