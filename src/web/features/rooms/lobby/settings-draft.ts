import { signal } from "@preact/signals";
import { modeNamed } from "../../../../modes/index.ts";
import type { RoomSettings } from "../../../../protocol/rooms/routes.ts";
import { describeRequestError } from "../../../lib/api/request-errors.ts";
import { retryRequest } from "../../../lib/api/retry.ts";
import { RequestRefusedError } from "../../../lib/api/server.ts";
import { withOptionLabels } from "../../play/index.ts";
import type { RoomConnection } from "../room-connection.ts";

const MAX_RETRY_MS = 3000;

/** The settings as the maker has typed them. Each change is sent, in order, and kept if it is refused. */
export class SettingsDraft {
  /** Null until the server's have come. */
  readonly settings = signal<RoomSettings | null>(null);
  /** Why the server does not have these. */
  readonly problem = signal<string | null>(null);
  private readonly connection: Pick<RoomConnection, "request">;
  private unsent: Partial<RoomSettings> = {};
  private wasRefused = false;
  private sending: Promise<void>;

  constructor(connection: Pick<RoomConnection, "request">) {
    this.connection = connection;
    this.sending = retryRequest(() => connection.request<RoomSettings>("GET", "/settings"), {
      maxTimeout: MAX_RETRY_MS,
    }).then(
      (settings) => void (this.settings.value = settings),
      (error: unknown) => void (this.problem.value = describeRequestError(error)),
    );
  }

  change(change: Partial<RoomSettings>): void {
    const settings = this.settings.peek();
    if (!settings) return;
    this.settings.value = { ...settings, ...change };
    this.unsent = { ...this.unsent, ...change };
    void this.flush();
  }

  /** Sends whatever the server does not have yet. It never rejects. */
  flush(): Promise<void> {
    return (this.sending = this.sending.then(() => this.send()));
  }

  /** Rejects unless the server has the settings that the form shows. */
  async whenSettled(): Promise<void> {
    await this.flush();
    if (Object.keys(this.unsent).length === 0) return;
    throw new Error(
      this.wasRefused
        ? "The settings above need mending first."
        : "The settings have not reached the server. Try again.",
    );
  }

  private async send(): Promise<void> {
    const change = this.unsent;
    if (Object.keys(change).length === 0) return;
    try {
      await this.connection.request("PATCH", "/settings", change);
      if (this.unsent === change) this.unsent = {};
      this.problem.value = null;
    } catch (error) {
      this.wasRefused = error instanceof RequestRefusedError;
      const mode = modeNamed(this.settings.peek()?.mode);
      this.problem.value = withOptionLabels(describeRequestError(error), mode);
    }
  }
}
