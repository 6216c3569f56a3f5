import { text } from "../../../util/schema.ts";
import { server } from "../api/server.ts";
import { preference } from "../db/preference.ts";
import { isOnlyLocal } from "./server-addresses.ts";

export const MAX_ADDRESS_LENGTH = 500;

/** Where other people can open Snakeyard, as the player typed it. */
export const publicAddress = preference("publicAddress", text(MAX_ADDRESS_LENGTH), "");

/** The page that an address names, or null if it is no web address. */
export function pageAt(address: string): string | null {
  try {
    const { protocol, origin, pathname } = new URL(address.trim());
    return /^https?:$/.test(protocol) ? origin + pathname : null;
  } catch {
    return null;
  }
}

/** The player's own choice, else the server's, else this page. */
export function linkTo(hash: string): string {
  const here = location.origin + location.pathname;
  return (pageAt(publicAddress.value) ?? server?.publicUrl ?? here) + hash;
}

const THIS_NETWORK =
  /^((10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+|[^.:]+|.+\.(local|lan|test|internal|home\.arpa)|\[f[cde].*)$/;

/** How far a link will work, if that is not everywhere. */
export function reachOf(link: string): "on this computer" | "on this network" | null {
  if (isOnlyLocal(link)) return "on this computer";
  return THIS_NETWORK.test(new URL(link).hostname) ? "on this network" : null;
}
