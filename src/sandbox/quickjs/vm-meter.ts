import type { Meter } from "../host-call.ts";
import { FUEL_PER_UNIT } from "../limits.ts";
import type { Vm } from "./vm.ts";

/**
 * The module traps this much after the limit. Meanwhile QuickJS is asked to stop by itself, which
 * most often comes sooner. Explaining a failure is allowed as much again.
 */
export const GRACE_FUEL = 10 * FUEL_PER_UNIT;

/** The fuel and memory of a VM, as host calls see them. */
export class VmMeter implements Meter {
  allowance = 0;
  private readonly vm: Vm;
  private grace = 0;
  /** The module's counter is slow to set, so charges are added up first. */
  private debt = 0;

  constructor(vm: Vm) {
    this.vm = vm;
  }

  get fuelLeft(): number {
    return this.vm.fuel - this.grace - this.debt;
  }

  /** The block is never used. It stands for memory that the host holds. */
  readonly reserve = (bytes: number): (() => void) => {
    const { vm } = this;
    const block = vm.allocate(bytes);
    vm.collectIfDue();
    return () => vm.wasm.free(block);
  };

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
