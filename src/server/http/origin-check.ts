/**
 * Any web page can send requests to this server. `Origin` gives such a page away, unless its owner
 * has pointed the page's own name at this computer, and then `Host` does.
 */
import type { IncomingHttpHeaders } from "node:http";
import { isIP } from "node:net";
import { hostname } from "node:os";
import { quote } from "../../util/text.ts";
import { HttpError } from "./errors.ts";

export interface HostPolicy {
  /** The address or name that the server listens on. */
  bind: string;
  /** Whether other computers are meant to reach it. */
  isShared: boolean;
}

/** Nobody can own a name with these endings on the internet. */
const THIS_COMPUTER = /(^|\.)localhost$/;
const LOCAL_NETWORK = /^[^.]+$|\.(local|lan|home|home\.arpa|internal|test)$/;

/** @throws An `HttpError` if a page from elsewhere may have sent the request. */
export function checkHostAndOrigin(
  { host, origin }: IncomingHttpHeaders,
  hostPolicy: HostPolicy,
): void {
  const address = URL.parse(`http://${host ?? ""}`);
  if (!address || !isOurName(address.hostname, hostPolicy)) {
    throw new HttpError(
      403,
      `This server does not answer to ${quote(host ?? "")}. Use the address that it printed.`,
    );
  }
  if (origin !== undefined && URL.parse(origin)?.host !== address.host) {
    throw new HttpError(403, `A page from ${quote(origin)} may not use this server.`);
  }
}

function isOurName(given: string, { bind, isShared }: HostPolicy): boolean {
  const name = given.replace(/^\[|\]$|\.$/g, "");
  if (isIP(name) || THIS_COMPUTER.test(name) || name === bind.toLowerCase()) return true;
  return isShared && (LOCAL_NETWORK.test(name) || name === hostname().toLowerCase());
}
