import { booleanSchema } from "../../../../util/schema.ts";
import { LOCAL_PREFIX, preference } from "../../../lib/db/preference.ts";

/** Whether this device shows only a pad, while its owner looks at a big screen. */
export const isController = preference(`${LOCAL_PREFIX}controller`, booleanSchema, false);
