/**
 * Files of the app that only some visitors need, kept once they have been fetched. They are in
 * IndexedDB since a page on plain http has no Cache Storage, and the HTTP cache may refuse large
 * files. The page, its workers and the service worker all use this module.
 */
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

/** The app that is running may have a newer one waiting behind it, and each needs its own. */
const VERSIONS_KEPT = 2;

interface Download {
  url: string;
  /** The same for every version of the file. */
  name: string;
  /** Safari's private windows store no `Blob`. */
  bytes: ArrayBuffer;
}

interface Downloads extends DBSchema {
  files: { key: number; value: Download; indexes: { url: string; name: string } };
}

/** `total` is null if the host does not tell. */
export type OnProgress = (received: number, total: number | null) => void;

/** Storage that is full or blocked only costs another download, so its failure gives undefined. */
async function withDownloads<Result>(
  work: (database: IDBPDatabase<Downloads>) => Promise<Result>,
): Promise<Result | undefined> {
  try {
    const database = await openDB<Downloads>("snakeyard-downloads", 1, {
      upgrade(created) {
        const files = created.createObjectStore("files", { autoIncrement: true });
        files.createIndex("url", "url", { unique: true });
        files.createIndex("name", "name");
      },
    });
    return await work(database).finally(() => database.close());
  } catch {
    return undefined;
  }
}

/** The build puts a hash of the content before each file's extension. */
function nameOf(url: string): string {
  return url.replace(/-[\w-]{8}(?=\.\w+$)/, "");
}

/** Whether this file is kept, from this version of the app or another. */
export async function isAnyVersionKept(url: string): Promise<boolean> {
  return Boolean(await withDownloads((all) => all.countFromIndex("files", "name", nameOf(url))));
}

/** Fetches the file unless it is kept. @throws If it can't be fetched whole. */
export async function keptFile(url: string, onProgress?: OnProgress): Promise<ArrayBuffer> {
  const kept = await withDownloads((all) => all.getFromIndex("files", "url", url));
  if (kept) return kept.bytes;
  const file = { url, name: nameOf(url), bytes: await download(url, onProgress) };
  await withDownloads(async (all) => {
    await all.add("files", file);
    const versions = await all.getAllKeysFromIndex("files", "name", file.name);
    for (const key of versions.slice(0, -VERSIONS_KEPT)) await all.delete("files", key);
  });
  return file.bytes;
}

/** The same for a gzipped file, which it unzips. A damaged one is not kept. */
export async function keptGzip(url: string, onProgress?: OnProgress): Promise<Blob> {
  const zipped = new Blob([await keptFile(url, onProgress)]).stream();
  try {
    return await new Response(zipped.pipeThrough(new DecompressionStream("gzip"))).blob();
  } catch (error) {
    await withDownloads(async (all) => {
      const key = await all.getKeyFromIndex("files", "url", url);
      if (key !== undefined) await all.delete("files", key);
    });
    throw error;
  }
}

/** The host answers, but no longer has the file: the app there has been replaced. */
export class FileGoneError extends Error {}

async function download(url: string, onProgress?: OnProgress): Promise<ArrayBuffer> {
  onProgress?.(0, null);
  // The HTTP cache would hold a second copy, and might give a damaged one again.
  const { ok, status, headers, body } = await fetch(url, { cache: "no-store" });
  if (status === 404) throw new FileGoneError(`${url} is gone.`);
  // Some hosts, and Wi-Fi that wants a login, answer anything with a page.
  if (!ok || !body || headers.get("content-type")?.startsWith("text/html")) {
    throw new Error(`${url} was not served.`);
  }
  const total = Number(headers.get("content-length")) || null;
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      onProgress?.((received += chunk.length), total);
      output.enqueue(chunk);
    },
  });
  return new Response(body.pipeThrough(counter)).arrayBuffer();
}
