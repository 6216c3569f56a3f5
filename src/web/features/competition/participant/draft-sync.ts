import {
  type DraftChanges,
  MAX_DRAFT_CHANGES,
  type WorkshopDraft,
} from "../../../../protocol/competition/drafts.ts";
import { RequestRefusedError } from "../../../lib/api/server.ts";

/** Well within the host's limit for a request, and seldom reached. */
const REQUEST_BYTES = 512 * 1024;

interface Snapshot {
  key: string;
  json: string;
  draft: WorkshopDraft;
}

function snapshotOf(draft: WorkshopDraft): Snapshot {
  return { key: `${draft.store} ${draft.item.id}`, json: JSON.stringify(draft.item), draft };
}

/** Sends the host what has changed. It removes only what it has seen here, and then seen go. */
export class DraftSync {
  private readonly send: (changes: DraftChanges) => Promise<unknown>;
  private readonly onHost: Map<string, Snapshot>;
  private readonly seenHere = new Set<string>();
  /** Not sent again until they change. */
  private readonly refused = new Map<string, { json: string; refusal: RequestRefusedError }>();

  constructor(onHost: readonly WorkshopDraft[], send: (changes: DraftChanges) => Promise<unknown>) {
    this.onHost = new Map(onHost.map(snapshotOf).map((one) => [one.key, one]));
    this.send = send;
  }

  /**
   * @throws If the host is out of reach, or a `RequestRefusedError` once all that it will take has
   * been sent.
   */
  async push(drafts: readonly WorkshopDraft[]): Promise<void> {
    const here = drafts.map(snapshotOf);
    const keys = new Set(here.map(({ key }) => key));
    for (const key of keys) this.seenHere.add(key);

    const gone = [...this.onHost].filter(([key]) => this.seenHere.has(key) && !keys.has(key));
    while (gone.length > 0) {
      const some = gone.splice(0, MAX_DRAFT_CHANGES);
      const remove = some.map(([, { draft }]) => ({ store: draft.store, id: draft.item.id }));
      await this.send({ put: [], remove });
      for (const [key] of some) this.onHost.delete(key);
      this.refused.clear();
    }

    const changed = here.filter(({ key, json }) => this.onHost.get(key)?.json !== json);
    const untried = changed.filter(({ key, json }) => this.refused.get(key)?.json !== json);
    for (const some of inRequests(untried)) {
      try {
        await this.send({ put: some.map(({ draft }) => draft), remove: [] });
        for (const one of some) this.onHost.set(one.key, one);
      } catch (refusal) {
        if (!(refusal instanceof RequestRefusedError)) throw refusal;
        for (const { key, json } of some) this.refused.set(key, { json, refusal });
      }
    }
    for (const { key, json } of changed) {
      const refused = this.refused.get(key);
      if (refused && this.onHost.get(key)?.json !== json) throw refused.refusal;
    }
  }
}

function inRequests(snapshots: readonly Snapshot[]): Snapshot[][] {
  const requests: Snapshot[][] = [];
  let bytes = 0;
  for (const snapshot of snapshots) {
    const { size } = new Blob([snapshot.json]);
    const last = requests.at(-1);
    const fits = last && last.length < MAX_DRAFT_CHANGES && bytes + size <= REQUEST_BYTES;
    if (fits) last.push(snapshot);
    else requests.push([snapshot]);
    bytes = fits ? bytes + size : size;
  }
  return requests;
}
