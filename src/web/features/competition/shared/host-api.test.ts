import { afterEach, beforeEach, expect, test, vi } from "vitest";

const sockets = [];

/** As on Wi-Fi that has gone, closing it brings no event. */
class FakeSocket extends EventTarget {
  readyState = 1;
  close = vi.fn();

  constructor() {
    super();
    sockets.push(this);
  }

  greet() {
    this.dispatchEvent(new Event("open"));
    const data = JSON.stringify({ now: new Date().toISOString() });
    this.dispatchEvent(new MessageEvent("message", { data }));
  }
}

vi.stubGlobal("document", { querySelector: () => ({ content: '{"hostsEvent":true}' }) });
vi.stubGlobal("location", { origin: "http://host" });
vi.stubGlobal("WebSocket", FakeSocket);
vi.stubGlobal("addEventListener", () => undefined);
vi.stubGlobal("localStorage", { getItem: () => null, setItem: () => undefined });
const { RequestRefusedError } = await import("../../../lib/api/server.ts");
const { retryUntilAnswered } = await import("./host-api.ts");
const { competition, followCompetition, isConnected } = await import("./live-competition.ts");
const { followOverview, overview, tryToken } = await import("../organiser/organiser-api.ts");

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("a request is retried whatever words a browser has for a lost connection", async () => {
  const request = vi.fn().mockRejectedValueOnce(new TypeError("Unheard of")).mockResolvedValue(7);
  const onError = vi.fn();
  const answer = retryUntilAnswered(request, { onError });
  await vi.advanceTimersByTimeAsync(500);
  expect(await answer).toBe(7);
  expect(onError.mock.calls).toEqual([["The host does not answer."]]);
});

test("a refusal is thrown as it came, and not retried", async () => {
  const refusal = new RequestRefusedError("No.", 403, null);
  const request = vi.fn().mockRejectedValue(refusal);
  await expect(retryUntilAnswered(request)).rejects.toBe(refusal);
  expect(request).toHaveBeenCalledOnce();
});

test("a connection that falls silent, or does not open, is replaced", async () => {
  followCompetition();
  await vi.advanceTimersByTimeAsync(0);
  sockets[0].greet();
  await vi.advanceTimersByTimeAsync(34_000);
  expect([isConnected.value, sockets.length]).toEqual([true, 1]);
  await vi.advanceTimersByTimeAsync(2000);
  expect([isConnected.value, sockets.length]).toEqual([false, 2]);
  await vi.advanceTimersByTimeAsync(10_000);
  sockets[2].greet();
  expect(isConnected.value).toBe(true);
});

test("the organiser's count of games keeps up with the standings, one request at a time", async () => {
  let games = 0;
  const fetch = vi.fn(() => Promise.resolve({ ok: true, json: () => ({ games }) }));
  vi.stubGlobal("fetch", fetch);
  competition.value = { standings: [{ games }] };
  await tryToken("secret");
  const stop = followOverview();
  await vi.advanceTimersByTimeAsync(0);
  fetch.mockClear();

  while (games < 10) competition.value = { standings: [{ games: ++games }] };
  await vi.advanceTimersByTimeAsync(0);
  expect(overview.value.games).toBe(10);
  expect(fetch).toHaveBeenCalledTimes(2);

  await vi.advanceTimersByTimeAsync(2000);
  expect(fetch).toHaveBeenCalledTimes(3);
  stop();
  competition.value = { standings: [] };
  await vi.advanceTimersByTimeAsync(10_000);
  expect(fetch).toHaveBeenCalledTimes(3);
});
