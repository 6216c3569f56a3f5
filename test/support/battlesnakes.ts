/** Battlesnake servers on loopback, and what the official runner was recorded to send. */
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { type AddressInfo, createServer as createSocketServer, type Socket } from "node:net";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

const fixture = (name: string) =>
  readFileSync(new URL(`../fixtures/battlesnake/${name}`, import.meta.url), "utf8");

export const OFFICIAL_LOG = fixture("game-log.jsonl");
export const OFFICIAL_REQUESTS = JSON.parse(fixture("requests.json")).requests;

export const officialMove = () =>
  structuredClone(OFFICIAL_REQUESTS.find(({ path }) => path.endsWith("/move")).body);

export const jsonLines = (lines: string) =>
  lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** The path and type of every field, in order. A list's items share a path. */
export function shapeOf(value, path = ""): string[] {
  if (Array.isArray(value)) {
    return [...new Set([`${path}: list`, ...value.flatMap((item) => shapeOf(item, `${path}[]`))])];
  }
  if (value === null || typeof value !== "object") {
    return [`${path}: ${Number.isInteger(value) ? "integer" : typeof value}`];
  }
  return Object.entries(value).flatMap(([key, item]) => shapeOf(item, `${path}.${key}`));
}

/** `onMove` gives the reply as an object, or else deals with the response itself. */
export async function mockSnake(onMove: (body, response) => unknown = () => ({ move: "up" })) {
  const heard: { method; path; headers; body }[] = [];
  const sockets = new Set();
  const server = createServer(async (request, response) => {
    const { method, url: path = "", headers, socket } = request;
    const body = method === "POST" ? JSON.parse(await text(request)) : null;
    heard.push({ method, path, headers, body });
    if (body) sockets.add(socket);
    if (!body) response.end('{"apiversion":"1","color":"#123456","head":"fang"}');
    else if (!path.includes("/move")) response.end("ok");
    else {
      const reply = await onMove(body, response);
      if (reply) response.end(JSON.stringify(reply));
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  onTestFinished(close);
  const bodies = (endpoint: string) =>
    heard.filter(({ path }) => path.endsWith(endpoint)).map(({ body }) => body);
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, heard, sockets, bodies, close };
}

/** A server that writes its own HTTP. `nth` counts a connection's requests, from 0. */
export async function rawServer(onRequest: (socket: Socket, nth: number) => void) {
  const paths: string[] = [];
  const sockets: Socket[] = [];
  const server = createSocketServer((socket) => {
    sockets.push(socket);
    let [received, nth] = ["", 0];
    socket.on("error", () => undefined).setEncoding("latin1");
    socket.on("data", (more) => {
      const [head, body] = (received += more).split("\r\n\r\n");
      const length = Number(/content-length: (\d+)/i.exec(head)?.[1] ?? 0);
      if (body?.length !== length || socket.writableEnded) return;
      received = "";
      paths.push(head.split(" ")[1]);
      onRequest(socket, nth++);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, paths, sockets };
}
