/** JSON in which a bare cell takes two letters, since cells are most of the home screen's pictures. */

const FIRST_LETTER = 64;

export function packCells(value: unknown): string {
  const letter = (coordinate: string): string => String.fromCharCode(FIRST_LETTER + +coordinate);
  return JSON.stringify(value).replace(
    /(?:\{"x":\d+,"y":\d+\},?)+/g,
    (cells) =>
      `<${(cells.match(/\d+/g) ?? []).map(letter).join("")}>${cells.endsWith(",") ? "," : ""}`,
  );
}

export function unpackCells(packed: string): unknown {
  return JSON.parse(
    packed.replace(/<(.*?)>/g, (_, letters: string) =>
      letters
        .replace(
          /../g,
          (cell) =>
            `,{"x":${cell.charCodeAt(0) - FIRST_LETTER},"y":${cell.charCodeAt(1) - FIRST_LETTER}}`,
        )
        .slice(1),
    ),
  );
}
