/** The one WebSocket server, which rooms and a competition share. */
import websocket from "@fastify/websocket";
import type { FastifyInstance } from "fastify";
import { ROOM_LIMITS } from "../../protocol/rooms/limits.ts";
import { DEFLATE } from "../deflate.ts";
import { WebSocketOnlyRequest } from "./websocket-only-request.ts";

export async function addWebSockets(app: FastifyInstance): Promise<void> {
  await app.register(websocket, {
    options: {
      maxPayload: ROOM_LIMITS.messageBytes,
      perMessageDeflate: {
        serverMaxWindowBits: DEFLATE.windowBits,
        zlibDeflateOptions: { memLevel: DEFLATE.memLevel },
      },
    },
    // By default the sockets are asked to close, and one whose page sleeps would keep Ctrl+C waiting.
    preClose(done) {
      for (const socket of app.websocketServer.clients) socket.terminate();
      app.websocketServer.close(() => done());
    },
  });
  // The plugin ends a refused request's socket only if it was not refused before its own hook.
  app.addHook("onResponse", ({ raw }, _reply, done) => {
    if (raw instanceof WebSocketOnlyRequest && raw.upgrade) raw.socket.destroy();
    done();
  });
}
