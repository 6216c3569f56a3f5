import { FUEL_PER_UNIT, LIMITS } from "./limits.ts";

const START_FUEL = LIMITS.startUnits * FUEL_PER_UNIT;
/** Keeps the sums exact. It is months of work. */
const MAX_FUEL = 1e15;

/** A guest's fuel in one game: a token bucket that each turn tops up. */
export class BudgetStore {
  fuel = START_FUEL;
  private readonly fuelPerTurn: number;

  constructor(unitsPerTurn: number) {
    this.fuelPerTurn = Math.min(MAX_FUEL, Math.ceil(unitsPerTurn * FUEL_PER_UNIT));
  }

  topUp(): void {
    this.fuel = Math.min(this.fuel + this.fuelPerTurn, Math.max(START_FUEL, this.fuelPerTurn));
  }
}
