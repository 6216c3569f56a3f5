import { test as base } from "./fixtures.ts";
import { INSECURE_HOST } from "./insecure-host.ts";
import { Server } from "./server.ts";

export { expect } from "./fixtures.ts";

/** The built `snakeyard host`, on loopback. */
class Host extends Server {
  command = ["host", "--bind", "127.0.0.1"];
  /** Where browsers reach it. */
  address = "";
  code = "";
  organiserUrl = "";
  organiserToken = "";

  async start(...flags) {
    await super.start(...flags);
    const { hash } = new URL(this.printed.organiserUrl);
    this.address = `http://${INSECURE_HOST}:${new URL(this.url).port}/`;
    this.code = this.printed.code;
    this.organiserUrl = this.address + hash;
    this.organiserToken = new URLSearchParams(hash.split("?")[1]).get("token");
    return this;
  }

  /** Calls a route under `/api/event`, as the organiser unless a token is given. */
  async ask(method, path, body, token = this.organiserToken) {
    const response = await fetch(new URL(`/api/event${path}`, this.url), {
      method,
      headers: {
        authorization: `Bearer ${token}`,
        ...(body && { "content-type": "application/json" }),
      },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
    return response.json();
  }
}

export const test = base.extend({
  host: async ({}, use) => {
    const host = await new Host().start();
    await use(host);
    await host.remove();
  },
});
