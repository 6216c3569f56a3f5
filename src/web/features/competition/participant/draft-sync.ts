import {
  type DraftChanges,
  type DraftStore,
  MAX_DRAFT_CHANGES,
  type WorkshopDraft,
} from "../../../../protocol/competition/drafts.ts";
import { RequestRefusedError } from "../../../lib/api/server.ts";

/** Well within the host's limit for a request, and seldom reached. */
const REQUEST_BYTES = 512 * 1024;

interface Known {
  store: DraftStore;
  id: string;
  json: string;
}

function knownOf({ store, item }: WorkshopDraft): [string, Known] {
  return [`${store} ${item.id}`, { store, id: item.id, json: JSON.stringify(item) }];
}

/** Sends the host what has changed. It removes only what it has seen here, and then seen go. */
export class DraftSync {
  private readonly send: (changes: DraftChanges) => Promise<unknown>;
  private readonly onHost: Map<string, Known>;
  private readonly seenHere = new Set<string>();
  /** Not sent again until they change. */
  private readonly refused = new Map<string, { json: string; refusal: RequestRefusedError }>();

  constructor(onHost: readonly WorkshopDraft[], send: (changes: DraftChanges) => Promise<unknown>) {
    this.onHost = new Map(onHost.map(knownOf));
    this.send = send;
  }

  /**
   * @throws If the host is out of reach, or a `RequestRefusedError` once all that it will take has
   * been sent.
   */
  async push(drafts: readonly WorkshopDraft[]): Promise<void> {
    const here = drafts.map((draft) => [...knownOf(draft), draft] as const);
    const keys = new Set(here.map(([key]) => key));
    for (const key of keys) this.seenHere.add(key);

    const gone = [...this.onHost].filter(([key]) => this.seenHere.has(key) && !keys.has(key));
    while (gone.length > 0) {
      const some = gone.splice(0, MAX_DRAFT_CHANGES);
      await this.send({ put: [], remove: some.map(([, { store, id }]) => ({ store, id })) });
      for (const [key] of some) this.onHost.delete(key);
      this.refused.clear();
    }

    const changed = here.filter(([key, { json }]) => this.onHost.get(key)?.json !== json);
    const untried = changed.filter(([key, { json }]) => this.refused.get(key)?.json !== json);
    for (const some of inRequests(untried, ([, { json }]) => new Blob([json]).size)) {
      try {
        await this.send({ put: some.map(([, , draft]) => draft), remove: [] });
        for (const [key, known] of some) this.onHost.set(key, known);
      } catch (refusal) {
        if (!(refusal instanceof RequestRefusedError)) throw refusal;
        for (const [key, { json }] of some) this.refused.set(key, { json, refusal });
      }
    }
    for (const [key, { json }] of changed) {
      const refused = this.refused.get(key);
      if (refused && this.onHost.get(key)?.json !== json) throw refused.refusal;
    }
  }
}

function* inRequests<Item>(
  items: readonly Item[],
  sizeOf: (item: Item) => number,
): Generator<Item[]> {
  let [request, bytes] = [[] as Item[], 0];
  for (const item of items) {
    const size = sizeOf(item);
    if (
      request.length === MAX_DRAFT_CHANGES ||
      (request.length > 0 && bytes + size > REQUEST_BYTES)
    ) {
      yield request;
      [request, bytes] = [[], 0];
    }
    request.push(item);
    bytes += size;
  }
  if (request.length > 0) yield request;
}
