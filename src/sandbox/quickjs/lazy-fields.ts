/** Lazy fields as QuickJS has them: a getter and a setter that share a handle. */
import { LazyField, type ResourceTable } from "../host-resource.ts";
import type { Vm } from "./vm.ts";
import type { Pointer } from "./wasm-module.ts";

class AccessorField extends LazyField {
  getter: Pointer = 0;
  setter: Pointer = 0;
  private readonly unread: Map<Pointer, AccessorField>;

  constructor(value: object, key: string, unread: Map<Pointer, AccessorField>) {
    super(value, key);
    this.unread = unread;
  }

  override release(): void {
    super.release();
    if (this.unread.get(this.getter) === this) this.unread.delete(this.getter);
  }
}

export class LazyFields {
  private readonly vm: Vm;
  private readonly resources: ResourceTable;
  /** By getter. The guest drops the handle once it has read or set a field. */
  private readonly unread = new Map<Pointer, AccessorField>();

  constructor(vm: Vm, resources: ResourceTable) {
    this.vm = vm;
    this.resources = resources;
  }

  /** The caller takes over a reference to each of its accessors. */
  create(value: object, key: string): AccessorField {
    const { vm } = this;
    const { heap } = vm;
    const field = new AccessorField(value, key, this.unread);
    const handle = vm.wasm.QTS_NewHostRef(vm.addresses.context, this.resources.add(field));
    const accessors = vm.invoke("makeAccessors", handle);
    field.getter = heap.retain(vm.payloadOf(heap.findItem(vm.payloadOf(accessors), 0)));
    field.setter = heap.retain(vm.payloadOf(heap.findItem(vm.payloadOf(accessors), 1)));
    vm.free(accessors);
    vm.free(handle);
    this.unread.set(field.getter, field);
    return field;
  }

  /** The field in an accessor's slot, if the guest has neither read nor set it. */
  unreadIn(slot: Pointer): AccessorField | undefined {
    const { words } = this.vm;
    const field = this.unread.get(words[slot >> 2] ?? 0);
    return field?.setter === words[(slot >> 2) + 1] && !field?.isCompacted ? field : undefined;
  }

  /** Gives the field in a slot another value, unless the guest could tell. */
  reuse(slot: Pointer, value: object): boolean {
    const { heap } = this.vm;
    const field = this.unreadIn(slot);
    if (!field || heap.isShared(field.getter) || heap.isShared(field.setter)) return false;
    this.resources.renew(field, value);
    return true;
  }
}
