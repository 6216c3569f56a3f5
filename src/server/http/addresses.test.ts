import { expect, test } from "vitest";
import { isLoopback, localUrl, networkUrls } from "./addresses.ts";

test.each([
  ["127.0.0.1", true, "http://127.0.0.1:9"],
  ["localhost", true, "http://localhost:9"],
  ["::1", true, "http://[::1]:9"],
  ["0.0.0.0", false, "http://127.0.0.1:9"],
  ["::", false, "http://127.0.0.1:9"],
  ["192.168.1.20", false, "http://192.168.1.20:9"],
  ["yard.test", false, "http://yard.test:9"],
])("--bind %s", (bind, loopback, url) => {
  expect([isLoopback(bind), localUrl(bind, 9)]).toEqual([loopback, url]);
});

test.each([
  ["vEthernet (WSL (Hyper-V firewall))", "172.22.16.1"],
  ["vEthernet (Default Switch)", "192.168.80.1"],
  ["Ethernet 2", "192.168.56.1", { mac: "0a:00:27:00:00:07" }],
  ["Ethernet 3", "10.8.0.6", { netmask: "255.255.255.255" }],
  ["Ethernet", "169.254.17.3"],
  ["utun4", "10.20.0.2"],
  ["bridge100", "192.168.64.1"],
  ["docker0", "172.17.0.1"],
])("%s is listed after the room's network", (name, address, details) => {
  const adapter = {
    family: "IPv4",
    internal: false,
    netmask: "255.255.255.0",
    mac: "3c:22:fb:00:00:01",
  };
  const adapters = {
    [name]: [{ ...adapter, address, ...details }],
    "vEthernet (External)": [{ ...adapter, address: "172.16.4.20" }],
  };
  expect(networkUrls("0.0.0.0", 9, adapters)).toEqual([
    "http://172.16.4.20:9",
    `http://${address}:9`,
  ]);
});
