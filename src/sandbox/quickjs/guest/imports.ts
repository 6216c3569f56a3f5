import { InputError } from "../../../util/errors.ts";
import { anyOf, quote } from "../../../util/text.ts";
import type { GuestKind } from "../../guest.ts";

/** The build fills it in. */
declare const GUEST_KIND: GuestKind;

/** Makes the `require` that a guest's `import` is compiled to. It offers one module. */
export function createRequire(moduleName: string, exports: object): (name: unknown) => unknown {
  // It is the module's prototype, so only a name that is missing comes this far.
  const missingExports = new Proxy(
    {},
    {
      get(plain, name): unknown {
        if (typeof name === "symbol" || name in plain) return Reflect.get(plain, name);
        const names = anyOf(Object.keys(exports));
        throw new InputError(
          `"${moduleName}" has no ${quote(name)}. Import, in curly brackets, ${names}.`,
        );
      },
    },
  );
  const module: unknown = Object.setPrototypeOf(
    Object.defineProperty({ ...exports }, "__esModule", { value: true }),
    missingExports,
  );
  return (name) => {
    if (name === moduleName) return module;
    throw new InputError(
      `${quote(name)} can't be imported: a ${GUEST_KIND} is one file, and may import only from "${moduleName}". Copy the code that you need into this file${GUEST_KIND === "bot" ? ", or play it in a terminal with --native, which has no sandbox" : ""}.`,
    );
  };
}
