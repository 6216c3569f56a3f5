import { Random } from "../../engine/random.ts";
import { BotLoadError, withLocation } from "../bot-errors.ts";
import { CallOutput } from "../call-output.ts";
import type {
  CallResult,
  GuestApi,
  GuestInstance,
  GuestLanguage,
  GuestProgram,
  SourceFile,
} from "../guest.ts";
import { locate } from "../joined-source.ts";
import { VmMeter } from "../vm-meter.ts";
import { VmPool } from "../vm-pool.ts";
import { type CompiledBot, Diagnoser } from "./diagnosis/diagnoser.ts";
import { NAMESPACE_ADVICE } from "./diagnosis/namespaces.ts";
import { HostBridge, hostFunctionNames } from "./host-bridge.ts";
import { link } from "./link.ts";
import { MeteredVm } from "./metered-vm.ts";
import { type Snapshot, Vm } from "./vm.ts";

/** What every instance of a program starts from. */
interface ProgramImage extends CompiledBot {
  readonly snapshot: Snapshot;
  /** Whether the snapshot is from before the top level, which each instance must then run. */
  readonly loadsEachTime: boolean;
  /** Warnings about the source, then what the top level logged, if the snapshot is from after it. */
  readonly log: string;
}

/** TypeScript and JavaScript, in QuickJS. */
export class QuickJsLanguage<State> implements GuestLanguage<State> {
  private readonly api: GuestApi<State>;
  /** QuickJS with a binding in it, and no guest yet. */
  private readonly blank: Snapshot;
  private readonly pool: VmPool<Vm, Snapshot>;

  constructor(module: WebAssembly.Module, api: GuestApi<State>) {
    this.api = api;
    const [binding] = WebAssembly.Module.customSections(module, api.name);
    if (!binding) throw new Error("This is not the sandbox's WebAssembly module.");
    const vm = new Vm(module);
    vm.boot(new TextDecoder().decode(new Uint8Array(binding)), hostFunctionNames(api));
    // Writing it interns its strings and shapes, which would otherwise be done again in each game.
    const { writer } = new HostBridge(vm, new VmMeter(vm), api);
    vm.free(writer.write(api.sampleData(), api.lazyFields));
    this.blank = vm.snapshot();
    this.pool = new VmPool(() => new Vm(module));
    this.pool.release(vm);
  }

  load(guest: SourceFile, allowance: number): CallResult<GuestProgram<State>> {
    const { source, script, functions } = link(guest, this.api.name);
    const diagnoser = new Diagnoser({ source, script }, "quickjs", this.api.name);
    const vm = this.pool.acquire(this.blank);
    const metered = new MeteredVm(vm, this.api, diagnoser);
    const output = new CallOutput();
    const loaded = metered.run(allowance, output, "load", () => {
      for (const [path, text] of functions) {
        metered.send("addScript", vm.newString(path), vm.compileScript(text));
      }
      const before = vm.snapshot();
      const drewRandom = vm.payloadOf(vm.invoke("load")) !== 0;
      // A snapshot holds neither a game's seed nor what the host keeps for the guest.
      return drewRandom || metered.bridge.hasUsedApi
        ? { snapshot: before, loadsEachTime: true, log: "" }
        : { snapshot: vm.snapshot(), loadsEachTime: false, log: output.log };
    });
    this.pool.release(vm);
    if (loaded.failure) return loaded;

    const { missingMove, exports, info = "" } = metered.reports;
    if (missingMove) {
      const { line, reason } = diagnoser.missingMove(missingMove);
      const place = locate(guest, line);
      throw new BotLoadError(place.file, place.line, reason);
    }
    const [lost] = diagnoser.namespaces;
    const place = lost && locate(guest, lost.line);
    const warning = place ? `${withLocation(place.file, place.line, NAMESPACE_ADVICE)}\n` : "";
    const image = { source, script, ...loaded.result, log: warning + loaded.result.log };
    const { statics, heap } = image.snapshot;
    const program = {
      name: exports?.name ?? "",
      color: exports?.color ?? "",
      info,
      state: metered.bridge.state,
      bytes: 2 * script.length + statics.length + heap.length,
      createInstance: this.createInstance.bind(this, image),
    };
    return { ...loaded, result: program };
  }

  private createInstance(image: ProgramImage): GuestInstance<State> {
    const vm = this.pool.acquire(image.snapshot);
    const diagnoser = new Diagnoser(image, "quickjs", this.api.name);
    const metered = new MeteredVm(vm, this.api, diagnoser);
    return {
      state: metered.bridge.state,
      start(randomSeed, allowance, output) {
        output.write(image.log);
        return metered.run(allowance, output, "load", () => {
          metered.send("seed", metered.bridge.writer.write(Random.fromSeed(randomSeed).words()));
          if (image.loadsEachTime) metered.send("load");
        });
      },
      call: (hook, argument, allowance, output) =>
        metered.run(allowance, output, "hook", () => metered.bridge.callHook(hook, argument)),
      close: () => this.pool.release(vm),
    };
  }
}
