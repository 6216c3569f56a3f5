/** The same play as `examples/wanderer.ts`, as a plain Battlesnake server. It prints its address. */
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

const STEPS = Object.entries({ up: [0, 1], down: [0, -1], left: [-1, 0], right: [1, 0] });

/** @param {import("../src/battlesnake/wire.ts").GameRequest} request */
function move({ board: { width, height, snakes }, you: { head } }) {
  const safe = STEPS.filter(([, [dx = 0, dy = 0]]) => {
    const [x, y] = [head.x + dx, head.y + dy];
    const isTaken = snakes.some(({ body }) => body.some((cell) => cell.x === x && cell.y === y));
    return x >= 0 && y >= 0 && x < width && y < height && !isTaken;
  });
  return safe[Math.floor(Math.random() * safe.length)]?.[0] ?? "up";
}

const server = createServer((request, response) => {
  void text(request).then((body) => {
    const isMove = request.url?.endsWith("/move");
    response.end(JSON.stringify(isMove ? { move: move(JSON.parse(body)) } : { apiversion: "1" }));
  });
}).listen(0, "127.0.0.1", () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`http://127.0.0.1:${port}`);
});
