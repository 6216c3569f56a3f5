/** Things that the host holds for a guest, which has only a handle to each. */

/** Takes so many bytes of the guest's memory, and returns the function that gives them back. */
export type ReserveMemory = (bytes: number) => () => void;

export abstract class HostResource {
  /**
   * Called when the guest's interpreter frees the handle. That is part of its metered run, so it
   * happens at the same moment on every machine.
   */
  abstract release(): void;
}

/** What a compacted field costs the host besides its text. */
const OVERHEAD_BYTES = 64;

/** A field of a hook's argument that crosses only if the guest reads it. */
export class LazyField extends HostResource {
  /** The field's name. */
  readonly key: string;
  /** Undefined once it has been compacted or released. */
  private original: unknown;
  /** How many hooks had been called when it got its value. */
  hookCount = 0;
  private compacted: { json: string; free: () => void } | undefined;

  constructor(value: object, key: string) {
    super();
    this.key = key;
    this.original = value;
  }

  get value(): unknown {
    return this.compacted ? (JSON.parse(this.compacted.json) as unknown) : this.original;
  }

  /** Only for a field that has not been compacted. */
  set value(value: unknown) {
    this.original = value;
  }

  get isCompacted(): boolean {
    return this.compacted !== undefined;
  }

  /** Swaps the objects for their JSON, which counts against the memory of a guest that keeps it. */
  compact(reserve: ReserveMemory): void {
    if (this.original === undefined) return;
    const json = JSON.stringify(this.original);
    // Half the text is what the numbers in it would take in the guest's own memory.
    this.compacted = { json, free: reserve(OVERHEAD_BYTES + (json.length >> 1)) };
    this.original = undefined;
  }

  release(): void {
    this.compacted?.free();
    this.original = this.compacted = undefined;
  }
}

/** The resources of one guest, by handle. */
export class ResourceTable {
  private readonly resources = new Map<number, HostResource>();
  private lastHandle = 0;
  private hookCount = 0;
  private newFields: LazyField[] = [];
  private previousFields: LazyField[] = [];

  /** Returns a handle, which is above 0. */
  add(resource: HostResource): number {
    if (resource instanceof LazyField) this.countAsNew(resource);
    // Handles are 32 bits wide. No guest has the memory to keep them all in use.
    do this.lastHandle = (this.lastHandle % 0x3fff_ffff) + 1;
    while (this.resources.has(this.lastHandle));
    this.resources.set(this.lastHandle, resource);
    return this.lastHandle;
  }

  get(handle: number): HostResource | undefined {
    return this.resources.get(handle);
  }

  /** Lets a field of the last hook's argument serve for this one's. */
  renew(field: LazyField, value: object): void {
    field.value = value;
    this.countAsNew(field);
  }

  release(handle: number): void {
    this.resources.get(handle)?.release();
    this.resources.delete(handle);
  }

  /** Call it before each hook. Keeping the previous argument is common, so that one is spared. */
  compactOldFields(reserve: ReserveMemory): void {
    for (const field of this.previousFields) {
      if (field.hookCount < this.hookCount) field.compact(reserve);
    }
    this.previousFields = this.newFields;
    this.newFields = [];
    this.hookCount++;
  }

  private countAsNew(field: LazyField): void {
    field.hookCount = this.hookCount;
    this.newFields.push(field);
  }
}
