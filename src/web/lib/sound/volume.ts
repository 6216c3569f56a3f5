import { wholeNumber } from "../../../util/schema.ts";
import { preference } from "../db/preference.ts";

export const effectsVolume = preference("effectsVolume", wholeNumber(0, 100), 70);
export const musicVolume = preference("musicVolume", wholeNumber(0, 100), 40);
