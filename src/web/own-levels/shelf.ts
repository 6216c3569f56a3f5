/** The player's levels and campaigns. */
import { batch, signal } from "@preact/signals";
import { builtInLevels } from "../../levels/built-in.ts";
import type { LevelPlan } from "../../levels/level-plan.ts";
import { writeLevel } from "../../levels/write-level.ts";
import { MODES } from "../../modes/index.ts";
import type { OwnCampaign, OwnLevel } from "../storage/database.ts";
import { newItem, oldestFirst, withItem, WriteBehind } from "../storage/write-behind.ts";

export const ownLevels = signal<readonly OwnLevel[]>([]);
export const ownCampaigns = signal<readonly OwnCampaign[]>([]);

export const levelStore = new WriteBehind(
  "levels",
  (database) => Promise.all([database.getAll("levels"), database.getAll("campaigns")]),
  ([levels, campaigns]) =>
    batch(() => {
      ownLevels.value = levels.sort(oldestFirst);
      ownCampaigns.value = campaigns.sort(oldestFirst);
    }),
);

/** They go by ids too, so that a campaign or an address can name them as it does any other. */
export const BUILT_IN: readonly OwnLevel[] = builtInLevels().map(({ plan }, index) => ({
  id: `built-in-${index + 1}`,
  date: "",
  plan,
}));

export function levelWithId(id: string | null): OwnLevel | undefined {
  return [...ownLevels.value, ...BUILT_IN].find((level) => level.id === id);
}

export function levelsOf(campaign: OwnCampaign): OwnLevel[] {
  return campaign.levels.flatMap((id) => levelWithId(id) ?? []);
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

export function saveLevel(level: OwnLevel): void {
  ownLevels.value = withItem(ownLevels.peek(), level);
  levelStore.write((database) => database.put("levels", level));
}

export function addLevel(plan: LevelPlan): OwnLevel {
  const level = { ...newItem(), plan };
  saveLevel(level);
  return level;
}

/** Like `addLevel` for each, but opening the same file or link twice adds nothing. */
export function adoptLevels(plans: readonly LevelPlan[]): OwnLevel[] {
  const byText = new Map(ownLevels.peek().map((level) => [writeLevel(level.plan), level]));
  return plans.map((plan) => {
    const text = writeLevel(plan);
    const level = byText.get(text) ?? addLevel(plan);
    byText.set(text, level);
    return level;
  });
}

export function campaignsWith({ id }: OwnLevel): OwnCampaign[] {
  return ownCampaigns.peek().filter(({ levels }) => levels.includes(id));
}

export function removeLevel(level: OwnLevel): void {
  for (const campaign of campaignsWith(level)) {
    saveCampaign({ ...campaign, levels: campaign.levels.filter((id) => id !== level.id) });
  }
  ownLevels.value = ownLevels.peek().filter(({ id }) => id !== level.id);
  levelStore.write((database) => database.delete("levels", level.id));
}

export function saveCampaign(campaign: OwnCampaign): void {
  ownCampaigns.value = withItem(ownCampaigns.peek(), campaign);
  levelStore.write((database) => database.put("campaigns", campaign));
}

export function addCampaign(name: string, levels: readonly OwnLevel[]): OwnCampaign {
  const campaign = { ...newItem(), name, levels: levels.map(({ id }) => id) };
  saveCampaign(campaign);
  return campaign;
}

/** Its levels stay on the shelf. */
export function removeCampaign(campaign: OwnCampaign): void {
  ownCampaigns.value = ownCampaigns.peek().filter(({ id }) => id !== campaign.id);
  levelStore.write((database) => database.delete("campaigns", campaign.id));
}
