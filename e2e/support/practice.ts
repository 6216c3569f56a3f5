/** Short games in which the moves that were made can be read off afterwards. */

export const STEP_MS = 160;

/** Nothing to eat and nothing to hit, so only the turn limit ends it. */
const EMPTY_BOARD = { edges: "wrap", foodCount: 0, tickMs: STEP_MS };

/** Opens Classic's start screen as if these options and seats had been chosen on an earlier visit. */
export async function openPractice(app, options, seats = ["person"], address = undefined) {
  await remember(app.page, "mode.classic", { seats, options: { ...EMPTY_BOARD, ...options } });
  await app.open("#/play/classic?seed=1", address);
}

export async function remember(page, name, value) {
  await page.addInitScript(
    ([key, entry]) => localStorage.getItem(key) ?? localStorage.setItem(key, entry),
    [`snakeyard.${name}`, JSON.stringify({ version: 1, value })],
  );
}

/** Every seat's moves, once the game has come to its end. */
export async function movesOfAll(app, count = 1) {
  await app.finish();
  return (await app.storedReplay(count)).moves;
}

/** Starts to watch for any scrolling or zooming. The function that it returns says what was seen. */
export async function watchViewport(page) {
  const seen = await page.evaluateHandle(() => {
    const events = [];
    addEventListener("scroll", () => events.push("scroll"), true);
    visualViewport.addEventListener("resize", () => events.push("zoom"));
    return events;
  });
  return () => seen.jsonValue();
}
