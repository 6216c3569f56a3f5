/** Enough for the seats of most games. Each holds many megabytes, so no more are kept. */
const MAX_IDLE = 8;

interface ReusableVm<Snapshot> {
  listener: object | null;
  /** Whether no snapshot can make it as good as new. */
  readonly hasGrown?: boolean;
  restore(snapshot: Snapshot): void;
}

/** Reuses VMs, since restoring one costs far less than making one. */
export class VmPool<Vm extends ReusableVm<Snapshot>, Snapshot> {
  private readonly create: () => Vm;
  private readonly idle: Vm[] = [];

  constructor(create: () => Vm) {
    this.create = create;
  }

  acquire(snapshot: Snapshot): Vm {
    const vm = this.idle.pop() ?? this.create();
    vm.restore(snapshot);
    return vm;
  }

  release(vm: Vm): void {
    vm.listener = null;
    if (this.idle.length < MAX_IDLE && !vm.hasGrown) this.idle.push(vm);
  }
}
