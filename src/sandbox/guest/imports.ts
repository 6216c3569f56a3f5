import * as botApi from "../../bot-api/index.ts";
import { InputError } from "../../util/errors.ts";
import { anyOf, quote } from "../../util/text.ts";
import { BOT_API } from "../protocol.ts";

/** Behind the real exports, so that only a name that is missing comes this far. */
const missingExports = new Proxy(
  {},
  {
    get(plain, name): unknown {
      if (typeof name === "symbol" || name in plain) return Reflect.get(plain, name);
      const names = anyOf(Object.keys(botApi));
      throw new InputError(
        `"${BOT_API}" has no ${quote(name)}. Import, in curly brackets, ${names}.`,
      );
    },
  },
);

const botModule: unknown = Object.setPrototypeOf(
  Object.defineProperty({ ...botApi }, "__esModule", { value: true }),
  missingExports,
);

/** What a bot's `import` becomes. */
export function importModule(name: unknown): unknown {
  if (name === BOT_API) return botModule;
  throw new InputError(
    `${quote(name)} can't be imported: a bot is one file, and may import only from "${BOT_API}". Copy the code that you need into this file, or play it in a terminal with --native, which has no sandbox.`,
  );
}
