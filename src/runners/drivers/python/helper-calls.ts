import type { Answer } from "../../../bot-api/answer.ts";
import { BOT_CALLS, BOT_GUEST_API } from "../../../sandbox/bot-calls/index.ts";
import { CallOutput } from "../../../sandbox/call-output.ts";
import type { HostCall, Meter } from "../../../sandbox/host-call.ts";
import { HostResource, ResourceTable } from "../../../sandbox/host-resource.ts";
import { ShapeError } from "../../../sandbox/shape.ts";
import { InputError, messageOf } from "../../../util/errors.ts";
import { quote } from "../../../util/text.ts";
import type { Message } from "../messages.ts";
import { readShape } from "./read-shape.ts";

/** Simulations lie in this thread's memory, which other bots and games need too. */
const MAX_SIMULATION_MB = 256;

type State = ReturnType<typeof BOT_GUEST_API.createState>;

const CALLS = new Map<unknown, HostCall<State>>(Object.entries(BOT_CALLS));

/** Answers one process's calls of the helpers, with the code that answers the sandbox's. */
export class HelperCalls {
  private readonly resources = new ResourceTable();
  private readonly state = BOT_GUEST_API.createState();
  private output = new CallOutput();
  private readonly meter: Meter = {
    allowance: Infinity,
    fuelLeft: Infinity,
    spend: () => undefined,
    reserve: (bytes) => {
      if (this.state.simulationBytes + bytes <= MAX_SIMULATION_MB * 1024 * 1024) {
        return () => undefined;
      }
      throw new InputError(`Its simulations take over ${MAX_SIMULATION_MB} MB. Keep fewer.`);
    },
  };

  /** @param message `{call, args, free}`, where `free` lists the handles that Python has dropped. */
  replyTo({ call, args, free }: Message): Message {
    const { resources, state, meter, output } = this;
    for (const handle of listIn(free)) resources.release(Number(handle));
    try {
      const helper = CALLS.get(call);
      if (!helper) throw new InputError(`There is no helper ${quote(call)}.`);
      const values = helper.params.map((shape, at) =>
        readShape(shape, listIn(args)[at], resources),
      );
      const result = helper.run({ state, meter, output, isLoading: false }, ...(values as never));
      return { result: this.withHandles(result) };
    } catch (error) {
      // This runs in a stream's handler, where an error would end every game on the thread.
      return { error: messageOf(error), isTypeError: error instanceof ShapeError };
    }
  }

  /** Moves the marks so far into an answer. */
  addMarksTo(answer: Answer): Answer {
    const { marks } = this.output;
    if (marks.length === 0) return answer;
    this.output = new CallOutput();
    return { ...answer, marks };
  }

  /** A resource is a whole result, or its field `handle`. */
  private withHandles(result: unknown): unknown {
    if (result instanceof HostResource) return { $handle: this.resources.add(result) };
    if (typeof result !== "object" || result === null || !("handle" in result)) return result;
    return { ...result, handle: this.withHandles(result.handle) };
  }
}

function listIn(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}
