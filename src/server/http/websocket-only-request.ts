import { IncomingMessage } from "node:http";

/**
 * Node hands every request for an upgrade to the WebSocket server, without its body. Java and
 * `curl --http2` ask for HTTP/2 that way, and must be served as if they had not.
 */
export class WebSocketOnlyRequest extends IncomingMessage {
  declare private asksForUpgrade: boolean | null;

  get upgrade(): boolean {
    return this.asksForUpgrade === true && this.headers.upgrade?.toLowerCase() === "websocket";
  }

  set upgrade(asks: boolean | null) {
    this.asksForUpgrade = asks;
  }
}
