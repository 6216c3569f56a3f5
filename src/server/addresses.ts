import { BlockList, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet("127.0.0.0", 8);
LOOPBACK.addAddress("::1", "ipv6");

const EVERY_ADDRESS = ["0.0.0.0", "::"];

/** Whether only this computer can reach a server that listens there. */
export function isLoopback(bind: string): boolean {
  return bind === "localhost" || LOOPBACK.check(bind, isIPv6(bind) ? "ipv6" : "ipv4");
}

/** Whether a connection from that address was made on this computer. */
export function isThisComputer(remote: string): boolean {
  const address = remote.replace(/^::ffff:/, "");
  const own = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  return isLoopback(address) || own.some((one) => one.address === address);
}

/** Where a browser on this computer finds the server. */
export function localUrl(bind: string, port: number): string {
  // The same as by default, because what a browser has stored belongs to an address.
  return urlOf(EVERY_ADDRESS.includes(bind) ? "127.0.0.1" : bind, port);
}

/** Where other computers find the server. None if they can't. */
export function networkUrls(bind: string, port: number): string[] {
  if (!EVERY_ADDRESS.includes(bind)) return isLoopback(bind) ? [] : [urlOf(bind, port)];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => urlOf(address, port));
}

function urlOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}
