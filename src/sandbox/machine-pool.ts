import { Machine, type Snapshot } from "./machine.ts";

/** Enough for the seats of any game. */
const MOST_IDLE = 8;

/** Lends machines out, since restoring one costs far less than making one. */
export class MachinePool {
  /** QuickJS with `snakeyard/bot` in it, and no bot yet. */
  readonly blank: Snapshot;
  private readonly module: WebAssembly.Module;
  private readonly idle: Machine[];

  constructor(module: WebAssembly.Module) {
    const [guest] = WebAssembly.Module.customSections(module, "guest");
    if (!guest) throw new Error("This is not the sandbox's WebAssembly module.");
    const machine = new Machine(module);
    machine.boot(new TextDecoder().decode(new Uint8Array(guest)));
    this.blank = machine.snapshot();
    this.module = module;
    this.idle = [machine];
  }

  take(snapshot: Snapshot): Machine {
    const machine = this.idle.pop() ?? new Machine(this.module);
    machine.restore(snapshot);
    return machine;
  }

  giveBack(machine: Machine): void {
    machine.listener = null;
    if (this.idle.length < MOST_IDLE) this.idle.push(machine);
  }
}
