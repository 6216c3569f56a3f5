import { newToken, sha256 } from "../../secrets.ts";
import type { CompetitionStore } from "./store.ts";

const RETRY_MS = 10_000;

/** Only hashes are stored, so each start has to make another token. The earlier ones stay valid. */
export class OrganiserTokens {
  /** It is valid before it is stored, so that a host on a full disk can still export. */
  readonly newest = newToken();
  private readonly store: CompetitionStore;
  private retry: NodeJS.Timeout | undefined;

  constructor(store: CompetitionStore) {
    this.store = store;
  }

  async saveNewest(): Promise<void> {
    const row = { tokenHash: sha256(this.newest) };
    await this.store
      .write(({ db }) => db.insertInto("organisers").values(row).execute())
      .catch(() => (this.retry = setTimeout(() => void this.saveNewest(), RETRY_MS).unref()));
  }

  async accepts(token: string): Promise<boolean> {
    const tokenHash = sha256(token);
    if (tokenHash === sha256(this.newest)) return true;
    const found = await this.store.read(({ db }) =>
      db.selectFrom("organisers").selectAll().where("tokenHash", "=", tokenHash).execute(),
    );
    return found.length > 0;
  }

  stop(): void {
    clearTimeout(this.retry);
  }
}
