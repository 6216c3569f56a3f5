import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

export interface Proxy {
  readonly port: number;
  close(): void;
}

/** A TCP proxy on loopback. It holds each chunk back by `delayMs ± jitterMs` each way, and keeps their order. */
export async function startDelayingProxy(
  toPort: number,
  delayMs: number,
  jitterMs: number,
): Promise<Proxy> {
  const sockets = new Set<Socket>();
  const forward = (from: Socket, to: Socket): void => {
    let sent = Promise.resolve();
    sockets.add(from.setNoDelay());
    from.on("data", (chunk) => {
      const held = new Promise((resolve) =>
        setTimeout(resolve, delayMs + jitterMs * (2 * Math.random() - 1)),
      );
      sent = Promise.all([sent, held]).then(() => void to.write(chunk));
    });
    from.on("close", () => to.destroy()).on("error", () => to.destroy());
  };
  const server = createServer((page) => {
    const upstream = connect(toPort, "127.0.0.1");
    forward(page, upstream);
    forward(upstream, page);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    port: (server.address() as AddressInfo).port,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
