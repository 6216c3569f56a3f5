import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import * as v from "valibot";
import { TWIST_CAMPAIGN } from "../../../levels/twist-campaign-info.ts";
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
import { lazyModule } from "../../lib/ui/lazy-module.ts";
import { NotLoadedPage } from "../../lib/ui/lazy-screen.tsx";
import { ErrorPage } from "../../lib/ui/Page.tsx";
import { requestPersistence } from "../backup/index.ts";
import { CampaignPage } from "./CampaignPage.tsx";
import { LevelEditor } from "./editor/LevelEditor.tsx";
import { importLevelText } from "./import-level.ts";
import { LevelListPage } from "./LevelListPage.tsx";
import { LevelStart } from "./LevelStart.tsx";
import { blankPlan } from "./shared/level-plans.ts";
import { TwistCampaignPage } from "./TwistCampaignPage.tsx";
import "./levels.css";

const lastEdited = preference("editor.level", v.nullable(text(100)), null);

const useTwistCampaign = lazyModule(() => import("./twist-campaign.ts"));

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
  const isTwistCampaign =
    query.get("campaign") === TWIST_CAMPAIGN.id ||
    query.get("level")?.startsWith(`${TWIST_CAMPAIGN.id}-`);
  if (isTwistCampaign && !level && !campaign) return <TwistCampaignRoute route={route} />;
  if (path[0] === "play" && (level ?? campaign)) {
    return <OwnStart hash={route.hash} level={level} campaign={campaign} />;
  }
  if (path[0] === "editor" && level && !BUILT_IN_LEVELS.includes(level))
    return <Editing level={level} />;
  if (campaign) return <CampaignPage campaign={campaign} />;
  if (!query.has("level") && !query.has("campaign"))
    return <LevelListPage modeId={query.get("mode")} />;
  return <NoSuchLevel />;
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

function OwnStart(props: { hash: string; level?: OwnLevel; campaign?: OwnCampaign }): JSX.Element {
  const { hash, level, campaign } = props;
  const levels = useMemo(
    () => (campaign ? levelsOf(campaign) : level ? [level] : []),
    [level, campaign, ownLevels.value],
  );
  return <LevelStart hash={hash} name={campaign?.name ?? level?.plan.name ?? ""} levels={levels} />;
}

/** The pages of our second campaign, and of its levels. */
function TwistCampaignRoute({
  route: { hash, path, query },
}: {
  route: Route;
}): JSX.Element | null {
  const fetched = useTwistCampaign();
  if (!fetched) return null;
  if (fetched === "failed") return <NotLoadedPage />;
  const levels = fetched.TWIST_LEVELS;
  if (path[0] !== "play") return <TwistCampaignPage levels={levels} />;
  const level = levels.find(({ id }) => id === query.get("level"));
  if (level) return <OwnStart hash={hash} level={level} />;
  if (query.has("level")) return <NoSuchLevel />;
  const tagline = "One snake, one life, and a new rule in every level.";
  return <LevelStart hash={hash} name={TWIST_CAMPAIGN.name} tagline={tagline} levels={levels} />;
}

function NoSuchLevel(): JSX.Element {
  const message =
    "This browser does not have it. It may have been deleted. If it is somebody else's, ask for a link that was made with Share.";
  return <ErrorPage title="No such level" message={message} />;
}
