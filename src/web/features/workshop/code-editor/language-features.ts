/** Completion, hover docs and errors, as CodeMirror extensions that ask the language service. */
import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  type CompletionSource,
  pickedCompletion,
} from "@codemirror/autocomplete";
import type { LRLanguage } from "@codemirror/language";
import { linter } from "@codemirror/lint";
import type { Extension } from "@codemirror/state";
import { EditorView, hoverTooltip } from "@codemirror/view";
import { highlightCode } from "@lezer/highlight";
import type { GuestKind } from "../../../../sandbox/guest.ts";
import type { Insertion, SymbolDocs } from "./language-service-api.ts";
import type { LanguageServiceClient } from "./language-service-client.ts";
import { SYNTAX_COLOURS } from "./theme.ts";

const LINT_DELAY_MS = 500;

/** All that differs between the editors of two languages. */
export interface EditorLanguage {
  syntax: LRLanguage;
  extensions: Extension;
  /** Serves until the service is ready. */
  localCompletions: CompletionSource;
  service: LanguageServiceClient;
  beforeChecking?: () => Promise<void>;
}

export function languageFeatures(language: EditorLanguage, kind: GuestKind): Extension {
  const { syntax, service, beforeChecking } = language;
  return [
    language.extensions,
    // A page of suggestions at a time, so that there is no list to scroll.
    autocompletion({
      override: [(context) => suggest(language, kind, context)],
      maxRenderedOptions: 8,
    }),
    linter(
      async ({ state }) => {
        await beforeChecking?.();
        return service.problems({ kind, text: state.doc.toString() });
      },
      { delay: LINT_DELAY_MS },
    ),
    hoverTooltip(async ({ state }, at) => {
      const found = await service.ask((remote) =>
        remote.hover({ kind, text: state.doc.toString(), at }),
      );
      return (
        found && {
          pos: found.from,
          end: found.to,
          create: () => ({ dom: docsElement(found, syntax) }),
        }
      );
    }),
    EditorView.domEventObservers({ focus: () => service.start(kind) }),
  ];
}

async function suggest(
  { syntax, service, localCompletions }: EditorLanguage,
  kind: GuestKind,
  context: CompletionContext,
): Promise<CompletionResult | null> {
  if (!service.isReady) return localCompletions(context);
  const word = context.matchBefore(/[\w$]+/);
  const isWanted = word ? !/^\d/.test(word.text) : context.matchBefore(/[."']/) !== null;
  if (!isWanted && !context.explicit) return null;

  const place = { kind, text: context.state.doc.toString(), at: context.pos };
  const suggestions = (await service.ask((remote) => remote.suggestions(place))) ?? [];
  // After a quote, only the strings that fit there are of use.
  const isAfterQuote = context.matchBefore(/["']/) !== null;
  const options = suggestions
    .filter(({ type }) => !isAfterQuote || type === "text")
    .map(({ needs, ...shown }): Completion => ({
      ...shown,
      ...(needs && { detail: "import", apply: insertWith(needs) }),
      info: async () => {
        const help = await service.ask((remote) =>
          remote.suggestionHelp({ ...place, label: shown.label }),
        );
        return help && docsElement(help, syntax);
      },
    }));
  return { from: word?.from ?? context.pos, options, validFor: /^[\w$]*$/ };
}

function insertWith(needed: Insertion): Completion["apply"] {
  return (view, completion, from, to) => {
    const changes = view.state.changes([needed, { from, to, insert: completion.label }]);
    view.dispatch({
      changes,
      selection: { anchor: changes.mapPos(to, 1) },
      annotations: pickedCompletion.of(completion),
      userEvent: "input.complete",
    });
  };
}

function docsElement({ signature, text, examples }: SymbolDocs, syntax: LRLanguage): HTMLElement {
  const prose = text.split("`").map((part, index) => (index % 2 ? element("code", part) : part));
  const parts = [codeBlock(signature, syntax), ...(text ? [element("p", ...prose)] : [])];
  const dom = element("div", ...parts, ...examples.map((code) => codeBlock(code, syntax)));
  dom.className = "cm-explanation";
  return dom;
}

function codeBlock(code: string, { parser }: LRLanguage): HTMLElement {
  const block = element("pre");
  const addText = (text: string, className: string): void =>
    block.append(Object.assign(element("span", text), { className }));
  const tree = parser.parse(code);
  highlightCode(code, tree, SYNTAX_COLOURS, addText, () => block.append("\n"));
  return block;
}

function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}
