import { snakeField } from "../engine/fields.ts";
import { withState } from "../engine/rule.ts";
import { booleanSchema } from "../util/schema.ts";

export const shining = snakeField({
  name: "shining",
  schema: booleanSchema,
  initial: false,
  visibility: "public",
});

/** A snake shines from a golden meal until its next one. */
export const shineAfterGolden = withState([shining], ({ hasMeal, players }) => {
  if (!hasMeal) return;
  for (const player of players) if (player.meal) player.set(shining, player.meal.kind === "golden");
});
