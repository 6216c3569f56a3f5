import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import * as v from "valibot";
import { InputError, messageOf } from "../../../util/errors.ts";
import { text } from "../../../util/schema.ts";
import { levelOf } from "../../../levels/level-file.ts";
import type { PlayableLevel } from "../../../levels/level.ts";
import { LevelEditor } from "../../level-editor/LevelEditor.tsx";
import { shelve } from "../../own-levels/opening.ts";
import { blankPlan } from "../../own-levels/plans.ts";
import * as shelf from "../../own-levels/shelf.ts";
import { contestAt } from "../../play/contests.ts";
import type { Route } from "../../route.ts";
import { unpack } from "../../sharing/packing.ts";
import type { OwnCampaign, OwnLevel } from "../../storage/database.ts";
import { protectOwnWork } from "../../storage/persistence.ts";
import { preference } from "../../storage/preference.ts";
import { Problem } from "../../ui/Page.tsx";
import { StartScreen } from "../start/StartScreen.tsx";
import { CampaignPage } from "./CampaignPage.tsx";
import { ShelfPage } from "./ShelfPage.tsx";
import "./levels.css";

const lastEdited = preference("editor.level", v.nullable(text(100)), null);

let hasRead = false;

/** Every page that needs the player's levels: the shelf, a campaign, the editor, and games on them. */
export function LevelsRoute({ route }: { route: Route }): JSX.Element | null {
  const { path, query } = route;
  const isRedirect = query.has("open") || (path[0] === "editor" && !query.has("level"));
  const [isReady, setIsReady] = useState(hasRead);
  const [problem, setProblem] = useState<string | null>(null);
  useEffect(() => {
    const prepare = async (): Promise<void> => {
      if (!hasRead) await shelf.levelStore.read();
      setIsReady((hasRead = true));
      // In place of this address, so that Back does not lead straight here again.
      if (isRedirect) location.replace(await destinationOf(route));
    };
    prepare().catch((error: unknown) => setProblem(messageOf(error)));
  }, []);
  const hasOwnWork = shelf.ownLevels.value.length + shelf.ownCampaigns.value.length > 0;
  useEffect(() => {
    // Not in front of somebody who has only come to play a link.
    if (hasOwnWork && path[0] !== "play" && !isRedirect) void protectOwnWork();
  }, [hasOwnWork]);

  if (problem !== null) return <Problem title="That can't be opened" message={problem} />;
  if (!isReady || isRedirect) return null;

  const level = shelf.levelWithId(query.get("level"));
  const campaign = shelf.ownCampaigns.value.find(({ id }) => id === query.get("campaign"));
  if (path[0] === "play" && (level ?? campaign)) {
    return <OwnContest hash={route.hash} level={level} campaign={campaign} />;
  }
  if (path[0] === "editor" && level && !shelf.BUILT_IN.includes(level))
    return <Editing level={level} />;
  if (campaign) return <CampaignPage campaign={campaign} />;
  if (!query.has("level") && !query.has("campaign"))
    return <ShelfPage modeId={query.get("mode")} />;
  const message = "This browser does not have it. Ask for a link that was made with Share.";
  return <Problem title="No such level" message={message} />;
}

async function destinationOf({ query }: Route): Promise<string> {
  const packed = query.get("open");
  if (packed !== null) return shelve(await unpack(packed));
  return shelf.editorHash(shelf.levelWithId(lastEdited.peek()) ?? shelf.addLevel(blankPlan()));
}

function Editing({ level }: { level: OwnLevel }): JSX.Element {
  useEffect(() => {
    lastEdited.value = level.id;
  }, [level.id]);
  return <LevelEditor level={level} />;
}

interface OwnContestProps {
  hash: string;
  level: OwnLevel | undefined;
  campaign: OwnCampaign | undefined;
}

function OwnContest({ hash, level, campaign }: OwnContestProps): JSX.Element {
  return useMemo(() => {
    try {
      const levels = (campaign ? shelf.levelsOf(campaign) : level ? [level] : []).map(playable);
      const name = shelf.shownName(campaign?.name ?? level?.plan.name ?? "");
      return <StartScreen contest={contestAt(hash, { name, levels })} />;
    } catch (error) {
      return <Problem title="That can't be played" message={messageOf(error)} />;
    }
  }, [hash, level, campaign]);
}

function playable({ plan }: OwnLevel): PlayableLevel {
  try {
    return levelOf(plan);
  } catch (error) {
    throw new InputError(`“${plan.name}” needs mending in the editor. ${messageOf(error)}`);
  }
}
