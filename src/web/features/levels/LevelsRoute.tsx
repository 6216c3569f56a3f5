import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import * as v from "valibot";
import { levelOf } from "../../../levels/level-file.ts";
import { nameOrDefault } from "../../../levels/level-plan.ts";
import type { PlayableLevel } from "../../../levels/level.ts";
import { modeNamed } from "../../../modes/index.ts";
import { InputError, messageOf } from "../../../util/errors.ts";
import { text } from "../../../util/schema.ts";
import type { Route } from "../../lib/browser/route.ts";
import { useAsync } from "../../lib/browser/use-async.ts";
import type { OwnCampaign, OwnLevel } from "../../lib/db/database.ts";
import {
  addLevel,
  BUILT_IN_LEVELS,
  editorHash,
  levelsOf,
  levelStore,
  levelWithId,
  ownCampaigns,
  ownLevels,
} from "../../lib/db/level-store.ts";
import { preference } from "../../lib/db/preference.ts";
import { unpack } from "../../lib/sharing/link-compression.ts";
import { ErrorPage } from "../../lib/ui/Page.tsx";
import { requestPersistence } from "../backup/index.ts";
import { launcherAt, StartScreen } from "../play/index.ts";
import { CampaignPage } from "./CampaignPage.tsx";
import { LevelEditor } from "./editor/LevelEditor.tsx";
import { importLevelText } from "./import-level.ts";
import { LevelListPage } from "./LevelListPage.tsx";
import { blankPlan } from "./shared/level-plans.ts";
import "./levels.css";

const lastEdited = preference("editor.level", v.nullable(text(100)), null);

let hasRead = false;

/** Every page that needs the player's levels: the list, a campaign, the editor, and games on them. */
export function LevelsRoute({ route }: { route: Route }): JSX.Element | null {
  const { path, query } = route;
  const isRedirect = query.has("open") || (path[0] === "editor" && !query.has("level"));
  const { problem } = useAsync(async () => {
    if (!hasRead) await levelStore.read();
    hasRead = true;
    // In place of this address, so that Back does not lead straight here again.
    if (isRedirect) location.replace(await destinationOf(route));
  }, []);
  const hasOwnWork = ownLevels.value.length + ownCampaigns.value.length > 0;
  useEffect(() => {
    // Not in front of somebody who has only come to play a link.
    if (hasOwnWork && path[0] !== "play" && !isRedirect) void requestPersistence();
  }, [hasOwnWork]);

  if (problem !== undefined) return <ErrorPage title="That can't be opened" message={problem} />;
  if (!hasRead || isRedirect) return null;

  const level = levelWithId(query.get("level"));
  const campaign = ownCampaigns.value.find(({ id }) => id === query.get("campaign"));
  if (path[0] === "play" && (level ?? campaign)) {
    return <OwnLevelStart hash={route.hash} level={level} campaign={campaign} />;
  }
  if (path[0] === "editor" && level && !BUILT_IN_LEVELS.includes(level))
    return <Editing level={level} />;
  if (campaign) return <CampaignPage campaign={campaign} />;
  if (!query.has("level") && !query.has("campaign"))
    return <LevelListPage modeId={query.get("mode")} />;
  const message = "This browser does not have it. Ask for a link that was made with Share.";
  return <ErrorPage title="No such level" message={message} />;
}

async function destinationOf({ query }: Route): Promise<string> {
  const packed = query.get("open");
  if (packed !== null) return importLevelText(await unpack(packed));
  return editorHash(levelWithId(lastEdited.peek()) ?? addLevel(blankPlan()));
}

function Editing({ level }: { level: OwnLevel }): JSX.Element {
  useEffect(() => {
    lastEdited.value = level.id;
  }, [level.id]);
  return <LevelEditor level={level} />;
}

interface OwnLevelStartProps {
  hash: string;
  level: OwnLevel | undefined;
  campaign: OwnCampaign | undefined;
}

function OwnLevelStart({ hash, level, campaign }: OwnLevelStartProps): JSX.Element {
  return useMemo(() => {
    try {
      const levels = (campaign ? levelsOf(campaign) : level ? [level] : []).map(playable);
      const name = nameOrDefault(campaign?.name ?? level?.plan.name ?? "");
      return <StartScreen launcher={launcherAt(hash, modeNamed, { name, levels })} />;
    } catch (error) {
      return <ErrorPage title="That can't be played" message={messageOf(error)} />;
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
