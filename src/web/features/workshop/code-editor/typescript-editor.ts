import { localCompletionSource, typescriptLanguage } from "@codemirror/lang-javascript";
import type { EditorLanguage } from "./language-features.ts";
import { LanguageServiceClient } from "./language-service-client.ts";

export const typescript: EditorLanguage = {
  syntax: typescriptLanguage,
  extensions: typescriptLanguage,
  localCompletions: localCompletionSource,
  service: new LanguageServiceClient(
    () => new Worker(new URL("./language-service-worker.ts", import.meta.url), { type: "module" }),
  ),
};
