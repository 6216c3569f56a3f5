import { afterEach, describe, expect, test, vi } from "vitest";
import { rawServer } from "../../../../test/support/battlesnakes.ts";
import { httpRequest, lenientOrigins } from "./http-request.ts";

const CUT_OFF = "It closed the connection before its answer was complete.";
const post = (url, timeoutMs = 60_000) => httpRequest(new URL(`${url}/move`), timeoutMs, "{}");

afterEach(() => {
  lenientOrigins.clear();
  vi.useRealTimers();
});

test.each([
  "HTTP/1.1 200 OK\nContent-Length: 2\n\nup",
  "HTTP/1.1 200 OK\r\nServer: mine\nContent-Length: 2\r\n\nup",
  "HTTP/1.0 200 OK\n\nup",
])("the answer %j is read", async (answer) => {
  const { url } = await rawServer((socket) => socket.end(answer));
  expect([await post(url), await post(url)]).toEqual(["up", "up"]);
});

test("an answer that is no HTTP at all is a fault", async () => {
  const { url } = await rawServer((socket) => socket.end('{"move":"up"}\n'));
  await expect(post(url)).rejects.toThrow(/^The request failed: Parse Error/);
});

describe.each(["\r\n", "\n"])("with line ends of %j", (end) => {
  const answer = `HTTP/1.1 200 OK${end}Content-Length: 2${end}${end}up`;

  async function serverThat(onRequest) {
    const server = await rawServer(onRequest);
    if (end === "\n") lenientOrigins.add(server.url);
    return server;
  }

  test("one connection serves many requests", async () => {
    const { url, sockets } = await serverThat((socket) => socket.write(answer));
    for (let turn = 0; turn < 3; turn++) expect(await post(url)).toBe("up");
    expect(sockets).toHaveLength(1);
  });

  test.each([
    ["at once", (socket) => socket.end(answer)],
    ["at the next request", (socket, nth) => (nth ? socket.end() : socket.write(answer))],
    ["with a reset", (socket, nth) => (nth ? socket.resetAndDestroy() : socket.write(answer))],
  ])("a server that closes %s, unsaid, loses no move", async (_, onRequest) => {
    const { url } = await serverThat(onRequest);
    for (let turn = 0; turn < 20; turn++) expect(await post(url)).toBe("up");
  });

  test("a request is tried once more, and not again", async () => {
    const { url, paths } = await serverThat((socket) =>
      paths.length === 1 ? socket.write(answer) : socket.destroy(),
    );
    await post(url);
    await expect(post(url)).rejects.toThrow(CUT_OFF);
    expect(paths).toHaveLength(3);
    // This one is on a new connection from the start.
    await expect(post(url)).rejects.toThrow(CUT_OFF);
    expect(paths).toHaveLength(4);
  });

  test("an answer that breaks off is not asked for again", async () => {
    const { url, paths } = await serverThat((socket, nth) =>
      nth ? socket.end(answer.slice(0, -1)) : socket.write(answer),
    );
    await post(url);
    await expect(post(url)).rejects.toThrow(CUT_OFF);
    expect(paths).toHaveLength(2);
  });

  test("the second try has only the time that the first has left", async () => {
    const { url, paths } = await serverThat((socket) => {
      if (paths.length === 1) return socket.write(answer);
      vi.advanceTimersByTime(300);
      if (paths.length === 2) socket.destroy();
    });
    await post(url);
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
    await expect(post(url, 500)).rejects.toThrow("It gave no answer within 500 ms.");
  });
});
