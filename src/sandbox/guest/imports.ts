import * as botApi from "../../bot-api/index.ts";
import { anyOf, InputError, quote } from "../../engine/input-error.ts";

const BOT_API = "snakeyard/bot";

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
    `${quote(name)} can't be imported: a bot is one file, and may import only from "${BOT_API}". Copy the code that you need into this file.`,
  );
}

/** Adds what to do, if an error is about a name that a beginner might well expect to be there. */
export function withAdvice(message: string): string {
  const name = /^ReferenceError: '?(\w+)'? is not defined/.exec(message)?.[1];
  if (name === undefined) return message;
  if (Object.hasOwn(botApi, name)) {
    return `${message}. Add this at the top: import { ${name} } from "${BOT_API}";`;
  }
  if ((botApi.DIRECTIONS as readonly string[]).includes(name)) {
    return `${message}. A direction goes in quotes: "${name}".`;
  }
  if (/^(fetch|process|window|document|performance|set(Timeout|Interval))$/.test(name)) {
    return `${message}. A bot has no network, files, page or clock: only its turn and "${BOT_API}".`;
  }
  return message;
}
