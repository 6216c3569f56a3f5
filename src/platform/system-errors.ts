import { InputError, messageOf } from "../util/errors.ts";

const FILE_ERROR_REASONS: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EISDIR: "a folder stands where a file should be",
  ENOTDIR: "a file stands where a folder should be",
  EEXIST: "a file stands where a folder should be",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file would be larger than the system allows",
  ENAMETOOLONG: "the name is too long",
  EBUSY: "another program has it open",
  EIO: "the disk has failed, or has been removed",
  EMFILE: "too many files are open",
  ELOOP: "its links go round in a circle",
};

/** What Windows and its shared drives say of a rename over a file that another program has open. */
export const FILE_IN_USE_CODES = ["EPERM", "EACCES", "EBUSY"];

/** The code of a failed system call, such as "ENOENT". */
export function codeOf(error: unknown): string | undefined {
  return fieldOf(error, "code");
}

/** Why a file could not be read or written, as words to follow a colon. */
export function describeFileError(error: unknown): string {
  const code = codeOf(error) ?? "";
  if (fieldOf(error, "syscall") === "rename" && FILE_IN_USE_CODES.includes(code)) {
    return "another program has it open, or it is read-only";
  }
  return FILE_ERROR_REASONS[code] ?? messageOf(error);
}

/**
 * A handler for `catch`, which throws an `InputError` that names the user's file and the cause.
 * @param action Such as "write the log".
 */
export function refusalTo(action: string, path: string): (cause: unknown) => never {
  return (cause) => {
    throw new InputError(`Can't ${action} ${JSON.stringify(path)}: ${describeFileError(cause)}.`);
  };
}

/** An error's message, with plain words in place of a file system's own. */
export function plainMessageOf(error: unknown): string {
  if (!FILE_ERROR_REASONS[codeOf(error) ?? ""]) return messageOf(error);
  const path = fieldOf(error, "dest") ?? fieldOf(error, "path");
  const action = path ? `use ${JSON.stringify(path)}` : (fieldOf(error, "syscall") ?? "go on");
  return `Can't ${action}: ${describeFileError(error)}.`;
}

function fieldOf(error: unknown, name: string): string | undefined {
  const value: unknown = error instanceof Error ? Reflect.get(error, name) : undefined;
  return typeof value === "string" ? value : undefined;
}
