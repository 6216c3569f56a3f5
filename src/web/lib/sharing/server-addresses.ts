const THIS_COMPUTER = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** Where other devices can reach the server, likeliest first, with no closing slash. */
export function addressesOf({ urls }: { urls: readonly string[] }): [string, ...string[]] {
  const offered = urls.map((url) => new URL(url).origin);
  // The address of a remote visit is known to work.
  const proven = isOnlyLocal(location.origin) ? [] : [location.origin];
  const [first = location.origin, ...others] = new Set([...proven, ...offered]);
  return [first, ...others];
}

export function isOnlyLocal(address: string): boolean {
  return THIS_COMPUTER.test(new URL(address).hostname);
}

/** As little as a person has to type. */
export function typedAddress(address: string): string {
  return address.replace(/^http:\/\//, "");
}
