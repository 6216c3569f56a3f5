/** The player's levels and campaigns. */
import { signal } from "@preact/signals";
import { builtInLevels } from "../../../levels/built-in.ts";
import { formatCampaign } from "../../../levels/campaign-file.ts";
import { LEVEL_LIMITS } from "../../../levels/level-limits.ts";
import { headerText, type LevelPlan, nameOrDefault } from "../../../levels/level-plan.ts";
import { writeLevel } from "../../../levels/write-level.ts";
import { MODES } from "../../../modes/index.ts";
import { notify } from "../browser/notices.ts";
import type { OwnCampaign, OwnLevel } from "./database.ts";
import { lastPlayed } from "./last-played.ts";
import { newItem } from "./stored-items.ts";
import { type StoreItem, WriteBehind } from "./write-behind.ts";

export const ownLevels = signal<readonly OwnLevel[]>([]);
export const ownCampaigns = signal<readonly OwnCampaign[]>([]);

export type LevelOrCampaign = StoreItem<"levels" | "campaigns">;

export const levelStore = new WriteBehind({
  name: "levels",
  lists: { levels: ownLevels, campaigns: ownCampaigns },
  rescue(theirs) {
    const copy = copyOf(theirs, "other tab");
    const { name } = copy.store === "levels" ? copy.item.plan : copy.item;
    notify(`Another tab had changed this too. Its version is kept as “${name}”.`);
    return copy;
  },
});

/** A new item like it, with a note after its name. */
export function copyOf({ store, item }: LevelOrCampaign, note: string): LevelOrCampaign {
  return store === "levels"
    ? { store, item: { ...newItem(), plan: withNote(item.plan, note) } }
    : { store, item: { ...withNote(item, note), ...newItem() } };
}

/** It is then called "Pond (imported)", within the limit for a name. */
export function withNote<Named extends { name: string }>(named: Named, note: string): Named {
  const suffix = ` (${note})`;
  const name = headerText(nameOrDefault(named.name), LEVEL_LIMITS.nameLength - suffix.length);
  return { ...named, name: name + suffix };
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

export function playCampaignHash({ id }: { id: string }): string {
  const mode = MODES.find((one) => one.campaign);
  return `#/play/${mode?.id ?? ""}?campaign=${encodeURIComponent(id)}`;
}

export function campaignHash({ id }: { id: string }): string {
  return `#/levels?campaign=${encodeURIComponent(id)}`;
}

export function saveLevel(level: OwnLevel): void {
  levelStore.put({ store: "levels", item: { ...level, edited: new Date().toISOString() } });
}

export function addLevel(plan: LevelPlan): OwnLevel {
  const level = { ...newItem(), plan };
  levelStore.put({ store: "levels", item: level });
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
        nameOrDefault(own.name) === nameOrDefault(name) &&
        formatCampaign(own.name, plansOf(own)) === text,
    );
}

export function campaignsWith({ id }: OwnLevel): OwnCampaign[] {
  return ownCampaigns.peek().filter(({ levels }) => levels.includes(id));
}

export function removeLevel(level: OwnLevel): void {
  for (const campaign of campaignsWith(level)) {
    saveCampaign({ ...campaign, levels: campaign.levels.filter((id) => id !== level.id) });
  }
  levelStore.delete({ store: "levels", item: level });
  forgetLastPlayed(level);
}

/** So that the home screen does not lead to something that is gone. */
function forgetLastPlayed({ id }: { id: string }): void {
  const [page = null, query] = lastPlayed.peek()?.split("?") ?? [];
  if (query?.endsWith(`=${encodeURIComponent(id)}`)) lastPlayed.value = page;
}

export function saveCampaign(campaign: OwnCampaign): void {
  levelStore.put({ store: "campaigns", item: { ...campaign, edited: new Date().toISOString() } });
}

export function addCampaign(name: string, levels: readonly OwnLevel[]): OwnCampaign {
  const campaign = { ...newItem(), name, levels: levels.map(({ id }) => id) };
  levelStore.put({ store: "campaigns", item: campaign });
  return campaign;
}

/** Its levels stay in the store. */
export function removeCampaign(campaign: OwnCampaign): void {
  levelStore.delete({ store: "campaigns", item: campaign });
  forgetLastPlayed(campaign);
}
