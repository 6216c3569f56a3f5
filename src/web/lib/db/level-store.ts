/** The player's levels and campaigns. */
import { batch, signal } from "@preact/signals";
import { builtInLevels } from "../../../levels/built-in.ts";
import { formatCampaign } from "../../../levels/campaign-file.ts";
import {
  DEFAULT_LEVEL_NAME,
  headerText,
  LEVEL_LIMITS,
  type LevelPlan,
} from "../../../levels/level-plan.ts";
import { writeLevel } from "../../../levels/write-level.ts";
import { MODES } from "../../../modes/index.ts";
import { notify } from "../browser/notices.ts";
import type { OwnCampaign, OwnLevel } from "./database.ts";
import { newItem, oldestFirst, withItem } from "./item-lists.ts";
import { lastPlayed } from "./last-played.ts";
import { type StoreItem, WriteBehind } from "./write-behind.ts";

export const ownLevels = signal<readonly OwnLevel[]>([]);
export const ownCampaigns = signal<readonly OwnCampaign[]>([]);

export const levelStore = new WriteBehind({
  name: "levels",
  stores: ["levels", "campaigns"],
  load: (database) => Promise.all([database.getAll("levels"), database.getAll("campaigns")]),
  show: ([levels, campaigns]) =>
    batch(() => {
      ownLevels.value = levels.sort(oldestFirst);
      ownCampaigns.value = campaigns.sort(oldestFirst);
    }),
  rescue,
});

function rescue({ store, item }: StoreItem): StoreItem | null {
  const copyName = (name: string): string => {
    const copy = withSuffix(name, "other tab");
    notify(`Another tab had changed this too. Its form is kept as “${copy}”.`);
    return copy;
  };
  if (store === "campaigns")
    return { store, item: { ...item, ...newItem(), name: copyName(item.name) } };
  if (store !== "levels") return null;
  return { store, item: { ...newItem(), plan: { ...item.plan, name: copyName(item.plan.name) } } };
}

/** A name may be empty while it is being typed, and is then shown as a file would have it. */
export function shownName(name: string): string {
  return headerText(name) || DEFAULT_LEVEL_NAME;
}

/** "Pond (imported)", within the limit for a name. */
export function withSuffix(name: string, note: string): string {
  const suffix = ` (${note})`;
  return headerText(shownName(name), LEVEL_LIMITS.nameLength - suffix.length) + suffix;
}

/** They go by ids too, so that a campaign or an address can name them as it does any other. */
export const BUILT_IN_LEVELS: readonly OwnLevel[] = builtInLevels().map(({ plan }, index) => ({
  id: `built-in-${index + 1}`,
  date: "",
  plan,
}));

export function levelWithId(id: string | null): OwnLevel | undefined {
  return [...ownLevels.value, ...BUILT_IN_LEVELS].find((level) => level.id === id);
}

export function levelsOf(campaign: OwnCampaign): OwnLevel[] {
  return campaign.levels.flatMap((id) => levelWithId(id) ?? []);
}

export function plansOf(campaign: OwnCampaign): LevelPlan[] {
  return levelsOf(campaign).map(({ plan }) => plan);
}

export function editorHash({ id }: OwnLevel): string {
  return `#/editor?level=${encodeURIComponent(id)}`;
}

export function playCampaignHash({ id }: OwnCampaign): string {
  const mode = MODES.find((one) => one.campaign);
  return `#/play/${mode?.id ?? ""}?campaign=${encodeURIComponent(id)}`;
}

export function campaignHash({ id }: OwnCampaign): string {
  return `#/levels?campaign=${encodeURIComponent(id)}`;
}

/** Stores a level as it is. `saveLevel` is for one that the player has just changed. */
export function putLevel(level: OwnLevel): void {
  const before = ownLevels.peek().find(({ id }) => id === level.id);
  ownLevels.value = withItem(ownLevels.peek(), level);
  levelStore.put({ store: "levels", item: level }, before);
}

export function saveLevel(level: OwnLevel): void {
  putLevel({ ...level, edited: new Date().toISOString() });
}

export function addLevel(plan: LevelPlan): OwnLevel {
  const level = { ...newItem(), plan };
  putLevel(level);
  return level;
}

/** Like `addLevel` for each, but for those that are among the `known` already. */
export function adoptLevels(plans: readonly LevelPlan[], known: readonly OwnLevel[]): OwnLevel[] {
  const byText = new Map(known.map((level) => [writeLevel(level.plan), level]));
  return plans.map((plan) => {
    const text = writeLevel(plan);
    const level = byText.get(text) ?? addLevel(plan);
    byText.set(text, level);
    return level;
  });
}

/** The campaign of that name that plays those levels, whatever their ids are. */
export function campaignWith(name: string, plans: readonly LevelPlan[]): OwnCampaign | undefined {
  const text = formatCampaign(name, plans);
  return ownCampaigns
    .peek()
    .find(
      (own) =>
        shownName(own.name) === shownName(name) && formatCampaign(own.name, plansOf(own)) === text,
    );
}

export function campaignsWith({ id }: OwnLevel): OwnCampaign[] {
  return ownCampaigns.peek().filter(({ levels }) => levels.includes(id));
}

export function removeLevel(level: OwnLevel): void {
  for (const campaign of campaignsWith(level)) {
    saveCampaign({ ...campaign, levels: campaign.levels.filter((id) => id !== level.id) });
  }
  ownLevels.value = ownLevels.peek().filter(({ id }) => id !== level.id);
  levelStore.delete({ store: "levels", item: level });
  forgetLastPlayed(level);
}

/** So that the home screen does not lead to something that is gone. */
function forgetLastPlayed({ id }: { id: string }): void {
  const [page = null, query] = lastPlayed.peek()?.split("?") ?? [];
  if (query?.endsWith(`=${encodeURIComponent(id)}`)) lastPlayed.value = page;
}

export function putCampaign(campaign: OwnCampaign): void {
  const before = ownCampaigns.peek().find(({ id }) => id === campaign.id);
  ownCampaigns.value = withItem(ownCampaigns.peek(), campaign);
  levelStore.put({ store: "campaigns", item: campaign }, before);
}

export function saveCampaign(campaign: OwnCampaign): void {
  putCampaign({ ...campaign, edited: new Date().toISOString() });
}

export function addCampaign(name: string, levels: readonly OwnLevel[]): OwnCampaign {
  const campaign = { ...newItem(), name, levels: levels.map(({ id }) => id) };
  putCampaign(campaign);
  return campaign;
}

/** Its levels stay in the store. */
export function removeCampaign(campaign: OwnCampaign): void {
  ownCampaigns.value = ownCampaigns.peek().filter(({ id }) => id !== campaign.id);
  levelStore.delete({ store: "campaigns", item: campaign });
  forgetLastPlayed(campaign);
}
