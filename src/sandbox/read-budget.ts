import { type Meter, OutOfFuel, OutOfMemory } from "./host-call.ts";
import { PRICES } from "./prices.ts";

/** A list can hold one object many times, so the guest's memory is no limit to what is read. */
export const MAX_VALUES = 2_000_000;
export const MAX_PRIMITIVE_LENGTH = 1000;
const VALUES_BETWEEN_CHECKS = 1000;

/** Charges for the values that the host reads of a guest's, and stops a reading that is too long. */
export class ReadBudget {
  private readonly meter: Meter;
  private nesting = 0;
  private valuesRead = 0;
  private nextCheck = 0;

  constructor(meter: Meter) {
    this.meter = meter;
  }

  /** A getter may start another reading, which counts as part of the first. Pair it with `end`. */
  begin(): void {
    if (this.nesting++ > 0) return;
    this.valuesRead = 0;
    this.nextCheck = VALUES_BETWEEN_CHECKS;
  }

  end(): void {
    this.nesting--;
  }

  count(values: number): void {
    this.meter.spend(PRICES.valueRead * values);
    if ((this.valuesRead += values) < this.nextCheck) return;
    this.nextCheck = this.valuesRead + VALUES_BETWEEN_CHECKS;
    if (this.meter.fuelLeft < 0) throw new OutOfFuel();
    if (this.valuesRead > MAX_VALUES) throw new OutOfMemory();
  }
}
