/** A random generator as a saved game holds it: the list that `Random.words` gives. */
import { Random } from "../engine/random.ts";
import { list, wholeNumber } from "../util/schema.ts";

export const randomWordsSchema = list(wholeNumber(-0x8000_0000, 0x7fff_ffff), 4, 4);

export function randomFromWords([a = 0, b = 0, c = 0, counter = 0]: readonly number[]): Random {
  return new Random(a, b, c, counter);
}
