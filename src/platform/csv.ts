import { stringify } from "csv-stringify/sync";

/**
 * A table for a spreadsheet. Text that would be taken for a formula gets an apostrophe, and all text
 * is quoted, since some spreadsheets split at semicolons. Excel needs the mark to read UTF-8.
 */
export function formatCsv<Column extends string>(
  columns: readonly Column[],
  rows: readonly Record<NoInfer<Column>, string | number>[],
): string {
  return stringify([...rows], {
    columns: [...columns],
    header: true,
    bom: true,
    escape_formulas: true,
    quoted_string: true,
    record_delimiter: "windows",
  });
}
