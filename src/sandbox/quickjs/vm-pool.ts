import { type Snapshot, Vm } from "./vm.ts";

/** Enough for the seats of any game. */
const MAX_IDLE = 8;

/** Reuses VMs, since restoring one costs far less than making one. */
export class VmPool {
  /** QuickJS with a binding in it, and no guest yet. */
  readonly blank: Snapshot;
  private readonly module: WebAssembly.Module;
  private readonly idle: Vm[];

  constructor(module: WebAssembly.Module, boot: (vm: Vm) => void) {
    const vm = new Vm(module);
    boot(vm);
    this.blank = vm.snapshot();
    this.module = module;
    this.idle = [vm];
  }

  acquire(snapshot: Snapshot): Vm {
    const vm = this.idle.pop() ?? new Vm(this.module);
    vm.restore(snapshot);
    return vm;
  }

  release(vm: Vm): void {
    vm.listener = null;
    if (this.idle.length < MAX_IDLE) this.idle.push(vm);
  }
}
