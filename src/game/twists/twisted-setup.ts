/** The two ways to make a setup's twists from files playable. Other setups pass unchanged. */
import type { ResolvedSetup } from "../resolved-setup.ts";
import type { TwistLoader, TwistRecord } from "./twist-program.ts";

/** They do what was recorded, and none of their code runs. The list may still grow. */
export function withTwistRecords(
  setup: ResolvedSetup,
  records: readonly TwistRecord[] = [],
): ResolvedSetup {
  return setup.twists ? { ...setup, twists: setup.twists.withRecords(records) } : setup;
}

/** They run in the sandbox. Rejects with an `InputError` if one does not load. */
export async function withTwistsLoaded(
  setup: ResolvedSetup,
  load: TwistLoader,
): Promise<ResolvedSetup> {
  return setup.twists ? { ...setup, twists: await setup.twists.loaded(load) } : setup;
}
