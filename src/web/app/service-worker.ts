import { effect, signal } from "@preact/signals";
import { currentGame } from "../features/play/index.ts";
import { hasPython } from "../lib/bots/interpreter-status.ts";
import { route } from "../lib/browser/route.ts";

/**
 * A request that reaches the old service worker as it hands over keeps it alive for another half
 * minute.
 */
const SETTLE_MS = 2000;

/** On a static host, keeps the app for offline play. */
export async function registerServiceWorker(): Promise<void> {
  if (!import.meta.env.PROD || !("serviceWorker" in navigator)) return;
  const registration = await navigator.serviceWorker.register("./sw.js").catch(() => undefined);
  if (!registration) return;

  const update = signal(registration.waiting);
  const followInstalling = (): void => {
    registration.installing?.addEventListener("statechange", () => {
      update.value = registration.active && registration.waiting;
    });
  };
  // The browser looks for a new version as the page loads, and may have found one already.
  followInstalling();
  registration.addEventListener("updatefound", followInstalling);

  effect(() => {
    if (!hasPython.value) return;
    const message = { type: "KEEP_PYTHON" };
    void navigator.serviceWorker.ready.then(({ active }) => active?.postMessage(message));
    update.value?.postMessage(message);
  });

  // A new version takes over only on the home screen, where a reload loses nothing.
  const isOutdated = signal(false);
  let isControlled = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    isOutdated.value = isControlled;
    isControlled = true;
  });
  effect(() => {
    if (currentGame.value || route.value.path.length > 0) return;
    if (isOutdated.value) location.reload();
    const waiting = update.value;
    const timer = setTimeout(() => waiting?.postMessage({ type: "SKIP_WAITING" }), SETTLE_MS);
    return () => clearTimeout(timer);
  });
}
