/** Functions of the host that a guest can call, and how they are charged. */
import { resetWork, withWorkLimit, workDone, WorkLimitError } from "../engine/work.ts";
import type { CallOutput } from "./call-output.ts";
import type { ReserveMemory } from "./host-resource.ts";
import { PRICES } from "./prices.ts";
import type { Shape, ShapeNode } from "./shape.ts";

/** The fuel and memory of one metered call into a guest. */
export interface Meter {
  /** The fuel that it began with. */
  readonly allowance: number;
  /** Below 0 once it has overrun. */
  readonly fuelLeft: number;
  readonly reserve: ReserveMemory;
  spend(fuel: number): void;
}

export interface HostContext<State> {
  readonly meter: Meter;
  readonly output: CallOutput;
  /** Whether the guest's top level is running, and none of its hooks. */
  readonly isLoading: boolean;
  /** What the host calls remember of this guest. */
  readonly state: State;
}

export interface HostCall<State, Args extends unknown[] = never, Result = unknown> {
  /** In fuel. The work that `run` counts, and each value that crosses, come on top. */
  readonly price: number;
  readonly params: readonly ShapeNode[];
  /** Fields of these names, at any depth of the result, cross only if the guest reads them. */
  readonly lazyFields?: ReadonlySet<string>;
  /** For a call that changes a real game, which must not be left half done. It is paid for after. */
  readonly runsToEnd?: boolean;
  /**
   * Returns JSON data, which may hold a `HostResource`.
   * @throws An `InputError`, which the guest can catch. Anything else stops the guest.
   */
  readonly run: (context: HostContext<State>, ...args: Args) => Result;
}

/** A table of host calls as the guest sees it. */
export type HostFunctions<Calls> = {
  [Name in keyof Calls]: Calls[Name] extends HostCall<never, never, infer Result>
    ? (...args: unknown[]) => Result
    : never;
};

export function hostCall<State, Args extends unknown[], Result>(
  price: number,
  params: { readonly [Index in keyof Args]: Shape<Args[Index]> },
  run: (context: HostContext<State>, ...args: Args) => Result,
): HostCall<State, Args, Result> {
  return { price, params, run };
}

/** A guest's getter or setter can call the host again, and the metered stack misses those frames. */
export const MAX_NESTED_CALLS = 16;

/** These two unwind the interpreter, so a guest can't catch them. */
export class OutOfFuel extends Error {}
export class OutOfMemory extends Error {}

/**
 * Runs a call, and charges its price and the work that it counts.
 * @param args As read by the call's `params`.
 * @throws An `OutOfFuel` as soon as the guest can't pay.
 */
export function runHostCall<State>(
  { price, run, runsToEnd }: HostCall<State>,
  context: HostContext<State>,
  args: unknown[],
): unknown {
  const { meter } = context;
  const fuelForWork = meter.fuelLeft - price;
  resetWork();
  try {
    if (fuelForWork < 0 && price > 0) throw new OutOfFuel();
    const maxWork = runsToEnd ? Infinity : Math.floor(fuelForWork / PRICES.work);
    return withWorkLimit(maxWork, () => run(context, ...(args as never)));
  } catch (error) {
    throw error instanceof WorkLimitError ? new OutOfFuel() : error;
  } finally {
    meter.spend(price + PRICES.work * workDone());
  }
}
