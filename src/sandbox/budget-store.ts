import { FUEL_PER_UNIT, LIMITS } from "./limits.ts";

/** Keeps the sums exact. It is months of work. */
const MAX_FUEL = 1e15;

/** A guest's fuel in one game: a token bucket that each turn tops up. */
export class BudgetStore {
  fuel: number;
  private readonly startFuel: number;
  private readonly fuelPerTurn: number;

  constructor(unitsPerTurn: number, startUnits: number = LIMITS.startUnits) {
    this.fuel = this.startFuel = startUnits * FUEL_PER_UNIT;
    this.fuelPerTurn = Math.min(MAX_FUEL, Math.ceil(unitsPerTurn * FUEL_PER_UNIT));
  }

  topUp(): void {
    this.fuel = Math.min(this.fuel + this.fuelPerTurn, Math.max(this.startFuel, this.fuelPerTurn));
  }
}
