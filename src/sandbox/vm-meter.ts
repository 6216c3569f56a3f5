import type { Meter } from "./host-call.ts";
import type { ReserveMemory } from "./host-resource.ts";
import { FUEL_PER_UNIT } from "./limits.ts";

/** What a guest may spend beyond its allowance on being stopped, and again on explaining why. */
export const GRACE_FUEL = 10 * FUEL_PER_UNIT;

/** An instance of a module that `scripts/meter-wasm.js` has rewritten. */
export interface MeterableVm {
  fuel: number;
  /** Comes before each call from outside. */
  beginCall(fuel: number): void;
  /** The block is never used. It stands for memory that the host holds. */
  readonly reserve: ReserveMemory;
}

/** The fuel and memory of a VM, as host calls see them. */
export class VmMeter implements Meter {
  allowance = 0;
  readonly reserve: ReserveMemory;
  private readonly vm: MeterableVm;
  private grace = 0;
  /** The module's counter is slow to set, so charges are added up first. */
  private debt = 0;

  constructor(vm: MeterableVm) {
    this.vm = vm;
    this.reserve = vm.reserve;
  }

  get fuelLeft(): number {
    return this.vm.fuel - this.grace - this.debt;
  }

  /** @param grace The module traps this much after the allowance. */
  begin(allowance: number, grace: number): void {
    this.allowance = allowance;
    this.grace = grace;
    this.debt = 0;
    this.vm.beginCall(allowance + grace);
  }

  spend(fuel: number): void {
    if ((this.debt += fuel) < FUEL_PER_UNIT) return;
    this.vm.fuel -= this.debt;
    this.debt = 0;
  }
}
