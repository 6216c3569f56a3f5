/** A participant's work in the Workshop, which the host keeps as they type. The organiser gets the bots in the competition's zip. */
import { ME_PATH } from "./participant.ts";

/** `GET` → `WorkshopDraft[]`. `PUT DraftChanges`, which is all or nothing. 413: there is no room for them. */
export const DRAFTS_PATH = `${ME_PATH}/drafts`;

export const DRAFT_STORES = ["bots", "botVersions", "botTests"] as const;
export type DraftStore = (typeof DRAFT_STORES)[number];

export interface WorkshopDraft {
  store: DraftStore;
  /** The host keeps its other fields as they come. */
  item: { id: string; date: string };
}

export interface DraftChanges {
  put: WorkshopDraft[];
  remove: { store: DraftStore; id: string }[];
}

/** For each of the two lists in one request. */
export const MAX_DRAFT_CHANGES = 100;
