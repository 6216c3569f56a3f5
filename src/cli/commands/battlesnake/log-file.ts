import { open } from "node:fs/promises";
import { describeFileError } from "../../../platform/system-errors.ts";
import { InputError } from "../../../util/errors.ts";

export interface LogFile {
  write(text: string): Promise<void>;
  close(): Promise<void>;
}

/** It grows turn by turn, so a game that is stopped leaves what was played. */
export async function openLogFile(path: string): Promise<LogFile> {
  const refuse = (error: unknown): never => {
    throw new InputError(
      `Can't write the log ${JSON.stringify(path)}: ${describeFileError(error)}.`,
    );
  };
  const file = await open(path, "w").catch(refuse);
  return { write: (text) => file.appendFile(text).catch(refuse), close: () => file.close() };
}
