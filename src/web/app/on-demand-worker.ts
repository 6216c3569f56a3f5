/**
 * The part of the service worker for the files that only Python needs, which are not precached.
 * It is built apart, by `scripts/python-assets.js`.
 */
import { isAnyVersionKept, keptFile } from "../lib/db/downloads.ts";

/** Their paths from the app's folder. */
declare const PYTHON_FILES: string[];

/** The web app is checked against the DOM's types, which have no service worker's events. */
interface WorkerEvents {
  install: { waitUntil(work: Promise<unknown>): void };
  message: WorkerEvents["install"] & { data: { type?: string } | null };
  fetch: { request: Request; respondWith(response: Promise<Response>): void };
}
declare function addEventListener<Name extends keyof WorkerEvents>(
  name: Name,
  listener: (event: WorkerEvents[Name]) => void,
): void;

const files = PYTHON_FILES.map((path) => new URL(path, location.href).href);
const scripts = files.filter((url) => url.endsWith(".js"));

/** Fetches this version of each file that the visitor has needed before. */
async function refresh(): Promise<void> {
  for (const url of files) if (await isAnyVersionKept(url)) await keptFile(url);
}

// If this fails so does the install, and the old version stays, with its own Python.
addEventListener("install", (event) => event.waitUntil(refresh()));

// On a first visit, the page may have fetched the scripts before this worker could see it.
addEventListener("message", (event) => {
  if (event.data?.type !== "KEEP_PYTHON") return;
  event.waitUntil(Promise.all([refresh(), ...scripts.map((url) => keptFile(url))]));
});

// The page looks up the large files itself, so that it can show its progress.
addEventListener("fetch", (event) => {
  const { url } = event.request;
  if (!scripts.includes(url)) return;
  const headers = { "content-type": "text/javascript" };
  event.respondWith(keptFile(url).then((bytes) => new Response(bytes, { headers })));
});
