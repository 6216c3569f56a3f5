/** What a file's name says of the code in it. */

/** Matches the ending of any file that the sandbox can run. */
export const SOURCE_EXTENSION = /\.(?:[cm]?[jt]s|py)$/i;

export function languageOf(file: string): "python" | "typescript" {
  return /\.py$/i.test(file) ? "python" : "typescript";
}
