/** Lines up rows of cells. Columns from `firstNumeric` on are set to the right. */
export function formatColumns(
  rows: readonly (readonly string[])[],
  firstNumeric = Infinity,
): string[] {
  const widthOf = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row
      .map((cell, column) =>
        column < firstNumeric ? cell.padEnd(widthOf(column)) : cell.padStart(widthOf(column)),
      )
      .join("  ")
      .trimEnd(),
  );
}
