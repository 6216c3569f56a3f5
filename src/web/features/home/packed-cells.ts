/**
 * JSON in which a bare cell takes two letters, since cells are most of the home screen's pictures.
 * They are the step from the cell before, as a snake or a wall repeats a few of those.
 */

/** The letter for no step. Steps of up to 30 cells stay clear of the brackets round a run. */
const NO_STEP = 94;

export function packCells(value: unknown): string {
  return JSON.stringify(value).replace(/(?:\{"x":\d+,"y":\d+\},?)+/g, (cells) => {
    const coordinates = (cells.match(/\d+/g) ?? []).map(Number);
    const steps = coordinates.map((one, index) => NO_STEP + one - (coordinates[index - 2] ?? 0));
    return `<${String.fromCharCode(...steps)}>${cells.endsWith(",") ? "," : ""}`;
  });
}

export function unpackCells(packed: string): unknown {
  return JSON.parse(
    packed.replace(/<(.*?)>/g, (_, letters: string) => {
      let [x, y] = [0, 0];
      return letters
        .replace(/../g, (step) => {
          x += step.charCodeAt(0) - NO_STEP;
          y += step.charCodeAt(1) - NO_STEP;
          return `,{"x":${x},"y":${y}}`;
        })
        .slice(1);
    }),
  );
}
