/** A fault in what a user gave us, as opposed to one in the program. Its message is for them. */
export class InputError extends Error {
  override readonly name: string = "InputError";
}

/** The message of anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
