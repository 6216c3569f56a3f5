/** A host on loopback, and a client that times all that it asks. */
import { setTimeout as sleep } from "node:timers/promises";
import { COMPETITION_PATH, type LadderStanding } from "../src/protocol/competition/public.ts";
import type { Language } from "../src/sandbox/languages.ts";
import { OUR_BUILD } from "./peers.ts";
import { firstLineOf, inScratchFolder, startMeasured, type Usage } from "./program.ts";

const WATCHDOG_MS = 60_000;

export class Visitors {
  readonly url: string;
  readonly readsMs: number[] = [];
  readonly writesMs: number[] = [];
  failures = 0;
  private readonly code: string;
  private readonly organiserToken: string;

  constructor({ url, code, organiserUrl }: Record<"url" | "code" | "organiserUrl", string>) {
    this.url = url;
    this.code = code;
    this.organiserToken = organiserUrl.slice(organiserUrl.indexOf("=") + 1);
  }

  /** Undefined if it failed. Nothing is tried twice. */
  async ask<Answer>(
    method: string,
    path: string,
    token = "",
    body?: object,
  ): Promise<Answer | undefined> {
    const began = performance.now();
    const answer = await fetch(this.url + COMPETITION_PATH + path, {
      method,
      headers: { authorization: `Bearer ${token}` },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(WATCHDOG_MS),
    })
      .then((response) => (response.ok ? (response.json() as Promise<Answer>) : undefined))
      .catch(() => undefined);
    (method === "GET" ? this.readsMs : this.writesMs).push(performance.now() - began);
    if (answer === undefined) this.failures++;
    return answer;
  }

  async enter(name: string, source: string, language?: Language): Promise<string | undefined> {
    const joined = await this.ask<{ token: string }>("POST", "/join", "", {
      code: this.code,
      name,
    });
    await this.ask("PUT", "/bot", joined?.token, { source, language });
    return joined?.token;
  }

  organise<Answer>(method: string, path: string, body?: object): Promise<Answer | undefined> {
    return this.ask(method, `/organiser${path}`, this.organiserToken, body);
  }

  async ladderGames(): Promise<number> {
    return (await this.organise<{ games: number }>("GET", "/overview"))?.games ?? 0;
  }

  /** @returns The seconds that it took. */
  async waitForStandings(
    isIt: (standings: LadderStanding[]) => boolean,
    mostSeconds: number,
  ): Promise<number> {
    const began = performance.now();
    while (!isIt((await this.ask<LadderStanding[]>("GET", "/standings")) ?? [])) {
      if (performance.now() - began > mostSeconds * 1000)
        throw new Error("The ladder did not get there.");
      await sleep(50);
    }
    return (performance.now() - began) / 1000;
  }
}

export function withHost<Result>(
  use: (visitors: Visitors) => Promise<Result>,
  build = OUR_BUILD,
): Promise<Result & { usage: Usage }> {
  return inScratchFolder(async (data) => {
    const host = startMeasured(
      [..."host --port 0 --bind 127.0.0.1 --no-open --json --data".split(" "), data],
      build,
    );
    try {
      const result = await use(new Visitors(await firstLineOf(host)));
      return { ...result, usage: await host.stop() };
    } finally {
      await host.stop();
    }
  });
}
