/** What bots and twists have in common: distinct names, and versions that keep every tab's work. */
import { batch, type Signal } from "@preact/signals";
import { distinctNames } from "../../../arena/distinct-names.ts";
import type { GuestKind } from "../../../sandbox/guest.ts";
import type { CodeVersion, OwnCode } from "./database.ts";
import { newItem, oldestFirst } from "./stored-items.ts";

export const MAX_CODE_NAME_LENGTH = 40;

const THIS_TAB = newItem().id;

/** A version names its owner in a field that is called after the kind. */
export type VersionOf<Kind extends GuestKind> = CodeVersion & Record<Kind, string>;

interface Options<Version> {
  items: Signal<readonly OwnCode[]>;
  versions: Signal<readonly Version[]>;
  put: (item: OwnCode, before?: OwnCode) => void;
  putVersion: (version: Version) => void;
}

export interface CodeStore<Version extends CodeVersion = CodeVersion> {
  /** A name that no other has. */
  freeName: (wanted: string, except?: OwnCode) => string;
  add: (details: Pick<OwnCode, "name" | "source"> & Partial<OwnCode>) => OwnCode;
  /**
   * Open tabs are kept in sync. Text that another tab wrote is kept as a version before
   * this one writes over it, so whatever order they save in, neither's work is lost.
   */
  change: (item: OwnCode, change: Partial<Pick<OwnCode, "name" | "source">>) => void;
  versionsOf: (item: { id: string }) => Version[];
  /** The version that holds the item's text. One is added only for a text that none has yet. */
  keepVersion: (item: OwnCode) => Version;
  /** Adds one that has an id and a date already, unless one of that id is here. */
  adoptVersion: (item: OwnCode, version: CodeVersion) => void;
  /** A version that is not stored yet, or null if one has the item's text already. */
  missingVersion: (item: OwnCode) => Version | null;
}

export function createCodeStore<Kind extends GuestKind>(
  kind: Kind,
  { items, versions, put, putVersion }: Options<VersionOf<Kind>>,
): CodeStore<VersionOf<Kind>> {
  type Version = VersionOf<Kind>;

  const versionsOf = ({ id }: { id: string }): Version[] =>
    versions.value.filter((version) => version[kind] === id);

  const versionWith = (item: OwnCode): Version | undefined =>
    versionsOf(item).find(({ source }) => source === item.source);

  const newVersion = ({ id, source }: OwnCode, given?: CodeVersion): Version =>
    ({ ...(given ?? { ...newItem(), source }), [kind]: id }) as Version;

  function addVersion(version: Version): Version {
    batch(() => {
      putVersion(version);
      versions.value = versions.peek().toSorted(oldestFirst);
    });
    return version;
  }

  const keepVersion = (item: OwnCode): Version => versionWith(item) ?? addVersion(newVersion(item));

  function freeName(wanted: string, except?: OwnCode): string {
    const taken = items.peek().flatMap(({ id, name }) => (id === except?.id ? [] : [name]));
    const name = wanted.trim().slice(0, MAX_CODE_NAME_LENGTH) || `My ${kind}`;
    if (!taken.includes(name)) return name;
    // A copy of "My bot 2" is "My bot 3".
    const stem = name.replace(/ \d+$/, "");
    return distinctNames([...taken, taken.includes(stem) ? stem : name]).at(-1) ?? name;
  }

  return {
    freeName,
    add(details) {
      const item = { ...newItem(), writer: THIS_TAB, ...details, name: freeName(details.name) };
      put(item);
      return item;
    },
    change(item, change) {
      if (item.writer !== THIS_TAB && change.source !== undefined) keepVersion(item);
      put({ ...item, ...change, writer: THIS_TAB }, item);
    },
    versionsOf,
    keepVersion,
    adoptVersion(item, version) {
      if (!versions.peek().some(({ id }) => id === version.id))
        addVersion(newVersion(item, version));
    },
    missingVersion: (item) => (versionWith(item) ? null : newVersion(item)),
  };
}
