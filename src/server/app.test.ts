import { describe, expect, test } from "vitest";
import { scratchFolder } from "../../test/support/scratch-folder.ts";
import { straightReplay } from "../../test/support/straight-replay.ts";
import { testApp } from "../../test/support/test-app.ts";
import { VERSION } from "../platform/installation.ts";

describe("pages", () => {
  test.each(["/", "/index.html", "/?from=link"])(
    "%s says that it has a server, and is never cached",
    async (url) => {
      const page = await (await testApp()).get(url);
      const content = `{&#34;version&#34;:&#34;${VERSION}&#34;}`;
      expect(page.body).toContain(`<meta name="snakeyard-server" content="${content}"></head>`);
      expect(page.headers).toMatchObject({
        "content-type": "text/html; charset=utf-8",
        "cache-control": "no-store",
      });
    },
  );

  test("only hashed files are cached for long", async () => {
    const { get } = await testApp();
    expect((await get("/assets/app-1a2b3c.js")).headers["cache-control"]).toContain("immutable");
    expect((await get("/icon.svg")).headers["cache-control"]).toBe("no-cache");
  });

  test("the policy bars inline scripts, and asks for nothing that plain http lacks", async () => {
    const { headers } = await (await testApp()).get("/");
    expect(headers["content-security-policy"]).toContain("script-src 'self' 'wasm-unsafe-eval';");
    expect(headers["content-security-policy"]).not.toContain("upgrade-insecure-requests");
    expect(headers).not.toHaveProperty("strict-transport-security");
  });

  test.each([
    ["/missing", 404],
    ["/assets/missing.js", 404],
    ["/.hidden", 404],
    ["/api/missing", 404],
    ["/%zz", 400],
  ])("%s is a JSON error, %i", async (url, status) => {
    const answer = await (await testApp()).get(url);
    expect([answer.statusCode, answer.json()]).toEqual([status, { error: expect.any(String) }]);
  });

  test("a missing build is named", async () => {
    await expect(testApp({ pages: scratchFolder() })).rejects.toThrow("npm run build");
  });
});

test("the server says what it is", async () => {
  const answer = await (await testApp()).get("/api/about");
  expect(answer.json()).toEqual({ name: "snakeyard", version: VERSION });
});

describe("pages from elsewhere", () => {
  test.each([
    // Host, status on loopback, status when shared
    ["localhost:7625", 200, 200],
    ["127.0.0.1:7625", 200, 200],
    ["[::1]:7625", 200, 200],
    ["192.168.1.20:7625", 200, 200],
    ["yard.test:7625", 403, 200],
    ["Laptop.local.:7625", 403, 200],
    ["laptop", 403, 200],
    ["example.com", 403, 403],
    ["localhost.example.com", 403, 403],
    ["127.0.0.1.example.com", 403, 403],
    ["not a name", 403, 403],
  ])("Host %s gets %i on loopback and %i when shared", async (host, ...statuses) => {
    const apps = [
      await testApp(),
      await testApp({ hostPolicy: { bind: "0.0.0.0", isShared: true } }),
    ];
    const answers = await Promise.all(apps.map(({ get }) => get("/", { host })));
    expect(answers.map(({ statusCode }) => statusCode)).toEqual(statuses);
  });

  test("the name given to --bind is answered to", async () => {
    const { get } = await testApp({ hostPolicy: { bind: "pc.example.com", isShared: true } });
    expect((await get("/", { host: "pc.example.com:7625" })).statusCode).toBe(200);
  });

  test.each([
    ["http://localhost:7625", 200, 1],
    ["http://localhost:8000", 403, 0],
    ["http://example.com", 403, 0],
    ["null", 403, 0],
  ])("a post with Origin %s gets %i", async (origin, status, stored) => {
    const { post, get } = await testApp();
    const answer = await post(straightReplay(), { host: "localhost:7625", origin });
    expect(answer.statusCode).toBe(status);
    expect((await get("/api/scores?mode=classic")).json()).toHaveLength(stored);
  });
});
