import { BlockList, isIPv6 } from "node:net";
import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet("127.0.0.0", 8);
LOOPBACK.addAddress("::1", "ipv6");

const EVERY_ADDRESS = ["0.0.0.0", "::"];

/** Adapters of virtual machines, containers and VPNs, as Windows, macOS and Linux name them. */
const VIRTUAL_NAME =
  /wsl|default switch|virtual|vmware|vpn|tailscale|zerotier|wireguard|wintun|hamachi|bluetooth|^(docker|br-|veth[\da-f]{4}|virbr|vmnet|vboxnet|lxc|bridge|u?tun|tap|wg|ppp|ipsec|zt)/i;
/** Tunnels have none. The others are those of VirtualBox's and VMware's host adapters. */
const VIRTUAL_MAC = /^(00:00:00:00:00:00|0a:00:27|00:50:56:c0)/i;
const LINK_LOCAL_PREFIX = "169.254.";
const COMMON_PRIVATE_RANGES = /^(192\.168|10)\./;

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

export function localAddress(bind: string): string {
  // The same as by default, because what a browser has stored belongs to an address.
  return EVERY_ADDRESS.includes(bind) ? "127.0.0.1" : bind;
}

/** Where a browser on this computer finds the server. */
export function localUrl(bind: string, port: number): string {
  return urlOf(localAddress(bind), port);
}

/** Where other computers find the server, likeliest first. None if they can't. */
export function networkUrls(bind: string, port: number, adapters = networkInterfaces()): string[] {
  if (!EVERY_ADDRESS.includes(bind)) return isLoopback(bind) ? [] : [urlOf(bind, port)];
  return Object.entries(adapters)
    .flatMap(([name, addresses = []]) => addresses.map((one) => ({ ...one, name })))
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .sort((a, b) => rankOfAdapter(a) - rankOfAdapter(b))
    .map(({ address }) => urlOf(address, port));
}

function rankOfAdapter({
  name,
  address,
  netmask,
  mac,
}: NetworkInterfaceInfo & { name: string }): number {
  if (address.startsWith(LINK_LOCAL_PREFIX)) return 3;
  if (VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac) || netmask === "255.255.255.255") return 2;
  return COMMON_PRIVATE_RANGES.test(address) ? 0 : 1;
}

function urlOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}
