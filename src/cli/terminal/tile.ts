/** What one cell looks like in a terminal. */
export interface Tile {
  /** Two characters, since a terminal's are half as wide as high. The first can stand alone. */
  readonly text: string;
  /** One of the terminal's 256. */
  readonly colour: number;
  /** Where there is colour, the tile is a block of it, with this text on it. */
  readonly onBlock?: string;
}
