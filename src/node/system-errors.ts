import { messageOf } from "../engine/input-error.ts";

const FILE_TROUBLES: Record<string, string> = {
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
  ELOOP: "its links go round in a circle",
};

/** The code of a failed system call, such as "ENOENT". */
export function codeOf(error: unknown): string | undefined {
  const hasCode = error instanceof Error && "code" in error;
  return hasCode && typeof error.code === "string" ? error.code : undefined;
}

/** Why a file could not be read or written, as words to follow a colon. */
export function fileTrouble(error: unknown): string {
  return FILE_TROUBLES[codeOf(error) ?? ""] ?? messageOf(error);
}
