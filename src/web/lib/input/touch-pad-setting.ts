import { booleanSchema } from "../../../util/schema.ts";
import { preference } from "../db/preference.ts";

export const showsPad = preference("showsPad", booleanSchema, false);
