import type { TwistFile } from "../../../game/twists/twist-program.ts";
import { withWorker } from "../bots/worker-pool.ts";
import type { TwistSource } from "../db/own-twists.ts";

/**
 * Loads a twist in a worker's sandbox, to see what it says of itself. Rejects with an `InputError`
 * that names the file and the line if it does not load.
 */
export function inspectTwist({ file, source }: TwistSource): Promise<TwistFile> {
  return withWorker(async (client) => {
    await client.prepareFor([{ file, source }]);
    const info = await client.call((worker) => worker.inspectTwist({ file, source }));
    return { file, source, ...info };
  });
}
