/** @param entryKey That of a competition's entry, or empty for the browser's own data. */
export function databaseName(entryKey: string): string {
  return `snakeyard${entryKey}`;
}
