import { expect, test } from "vitest";
import { isLoopback, localUrl } from "./addresses.ts";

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
