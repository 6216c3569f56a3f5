// As much of WebAssembly as the sandbox uses. Only the DOM's types declare it.
// The asynchronous compilers are left out on purpose: see `createSandbox`.

declare namespace WebAssembly {
  interface Module {
    readonly [Symbol.toStringTag]: "WebAssembly.Module";
  }

  const Module: {
    new (bytes: Uint8Array): Module;
    imports(module: Module): { module: string; name: string; kind: string }[];
    customSections(module: Module, name: string): ArrayBuffer[];
  };

  class Memory {
    constructor(pages: { initial: number; maximum: number });
    readonly buffer: ArrayBuffer;
    grow(pages: number): number;
  }

  class Global {
    constructor(type: { value: "i32"; mutable: boolean });
    value: number;
  }

  interface Table {
    grow(slots: number): number;
    set(slot: number, value: unknown): void;
  }

  type ImportValue = Global | Memory | ((...args: never[]) => unknown);
  type ModuleImports = Record<string, ImportValue>;
  type Imports = Record<string, ModuleImports>;

  class Instance {
    constructor(module: Module, imports: Record<string, Record<string, unknown>>);
    readonly exports: Record<string, unknown>;
  }
}
