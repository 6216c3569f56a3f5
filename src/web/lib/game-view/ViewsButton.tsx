import type { JSX } from "preact";
import type { ResolvedSetup } from "../../../game/resolved-setup.ts";
import { traitsOfSetup } from "../board/still-scene.ts";
import { IconButton } from "../ui/Icon.tsx";
import { EYE } from "../ui/tool-icons.ts";
import { showsViews } from "./snake-views.ts";

/** Shows and hides the snakes' views, in a mode where a view is all that a bot gets. */
export function ViewsButton({ setup }: { setup: ResolvedSetup }): JSX.Element | null {
  if (!traitsOfSetup(setup).hidesBoard) return null;
  return (
    <IconButton
      icon={EYE}
      label="Show each snake's view"
      pressed={showsViews.value}
      onClick={() => (showsViews.value = !showsViews.value)}
    />
  );
}
