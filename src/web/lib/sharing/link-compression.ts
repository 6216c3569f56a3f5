/** Text in a link: deflated with a checksum, as base64url. */
import { InputError } from "../../../util/errors.ts";

/** The most that a link may unpack to. */
const MAX_UNPACKED_BYTES = 4 * 1024 * 1024;
/** Browsers refuse an address of 2 MB. */
const MAX_PACKED_LENGTH = 1024 * 1024;
/** Deflate packs at most about 1000 to 1, so a piece of this size can't unpack to much. */
const PIECE_BYTES = 1024;

/** @throws An `InputError` if the text is too large for a link. */
export async function pack(text: string): Promise<string> {
  const plain = new Blob([text]);
  const deflated = new Response(plain.stream().pipeThrough(new CompressionStream("deflate")));
  const bytes = new Uint8Array(await deflated.arrayBuffer());
  const packed = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  if (plain.size > MAX_UNPACKED_BYTES || packed.length > MAX_PACKED_LENGTH) {
    throw new InputError("This is too large for a link. Download it, and send the file.");
  }
  return packed;
}

/** @throws An `InputError` if the link is damaged, or as soon as it unpacks to too much. */
export async function unpack(packed: string): Promise<string> {
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  try {
    const reader = inPieces(packed).pipeThrough(new DecompressionStream("deflate")).getReader();
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      size += read.value.length;
      if (size > MAX_UNPACKED_BYTES) break;
      pieces.push(read.value);
    }
  } catch {
    throw new InputError("This link is damaged. It may have been cut short on its way to you.");
  }
  if (size > MAX_UNPACKED_BYTES) {
    throw new InputError("This link unpacks to more than 4 MB, which is the limit for a link.");
  }
  return new Blob(pieces).text();
}

function inPieces(packed: string): ReadableStream<BufferSource> {
  // Mail and chat programs wrap a long link, and take the sentence's last mark for part of it.
  const letters = packed.replace(/[\s.,;:!)>]/g, "");
  const binary = atob(letters.replaceAll("-", "+").replaceAll("_", "/"));
  let start = 0;
  return new ReadableStream({
    pull(controller): void {
      const piece = binary.slice(start, (start += PIECE_BYTES));
      if (piece === "") controller.close();
      else controller.enqueue(Uint8Array.from(piece, (letter) => letter.charCodeAt(0)));
    },
  });
}
