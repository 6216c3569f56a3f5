import { afterEach, expect, it, vi } from "vitest";
import { addressesOf } from "./server-addresses.ts";

const OFFERED = "http://192.168.1.5:8080";

afterEach(() => vi.unstubAllGlobals());

function addressesAt(origin) {
  vi.stubGlobal("location", new URL(origin));
  return addressesOf({ urls: [`${OFFERED}/`] });
}

it.each(["localhost", "snakes.localhost", "127.0.0.1", "0.0.0.0", "[::1]", "[::]"])(
  "does not send other devices to %s",
  (host) => expect(addressesAt(`http://${host}:8080`)).toEqual([OFFERED]),
);

it("puts the address of a remote visit first", () => {
  expect(addressesAt("http://laptop.lan:8080")).toEqual(["http://laptop.lan:8080", OFFERED]);
});
