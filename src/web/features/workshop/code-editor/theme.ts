/** All colours are the page's tokens, so a change of theme needs no code. */
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

export const SYNTAX_COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--code-keyword)" },
  { tag: [tags.string, tags.regexp], color: "var(--code-string)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--code-number)" },
  { tag: [tags.typeName, tags.className], color: "var(--code-type)" },
  {
    tag: [
      tags.function(tags.variableName),
      tags.function(tags.propertyName),
      tags.function(tags.definition(tags.variableName)),
    ],
    color: "var(--code-function)",
  },
  { tag: tags.comment, color: "var(--faint)", fontStyle: "italic" },
]);

const CODE_FONT = "ui-monospace, 'Cascadia Mono', Menlo, Consolas, 'DejaVu Sans Mono', monospace";
const tint = (token: string, percent: number): string =>
  `color-mix(in srgb, var(${token}) ${percent}%, transparent)`;
const wavy = (token: string): Record<string, string> => ({
  backgroundImage: "none",
  textDecoration: `underline wavy var(${token})`,
  textDecorationSkipInk: "none",
  textUnderlineOffset: "0.2em",
});

const theme = EditorView.theme({
  "&": { height: "100%", color: "var(--ink)", fontSize: "var(--code-size)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: CODE_FONT, lineHeight: "1.6", fontVariantLigatures: "none" },
  ".cm-content": { padding: "0.6rem 0" },
  ".cm-cursor, .cm-dropCursor": { borderLeft: "2px solid var(--ink)" },
  ".cm-gutters": { background: "var(--surface)", color: "var(--faint)", border: "none" },
  ".cm-lineNumbers .cm-gutterElement": { paddingLeft: "0.75rem" },
  ".cm-activeLine, .cm-activeLineGutter": { background: "none" },
  "&.cm-focused .cm-activeLine, &.cm-focused .cm-activeLineGutter": {
    background: tint("--ink", 5),
  },
  ".cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground":
    { background: "var(--code-selection)" },
  ".cm-selectionMatch, .cm-searchMatch": { background: "var(--highlight)" },
  ".cm-searchMatch-selected": { background: "var(--highlight)", outline: "1px solid var(--ink)" },
  "&.cm-focused .cm-matchingBracket": {
    background: "none",
    outline: "1px solid var(--field-line)",
  },
  ".cm-foldPlaceholder": {
    background: "var(--sunken)",
    color: "var(--faint)",
    border: "var(--edge)",
  },

  ".cm-lintRange-error": wavy("--danger"),
  ".cm-lintRange-warning": wavy("--code-number"),
  ".cm-diagnostic": { padding: "0.5rem 0.75rem" },
  ".cm-diagnostic-error": { borderLeft: "4px solid var(--danger)" },
  ".cm-diagnostic-warning": { borderLeft: "4px solid var(--code-number)" },
  ".cm-faultLine, &.cm-focused .cm-faultLine": { background: tint("--danger", 9) },
  ".cm-faultNote": {
    padding: "0.3rem 0.75rem",
    borderLeft: "4px solid var(--danger)",
    background: tint("--danger", 9),
    color: "var(--danger)",
    fontFamily: "system-ui, sans-serif",
    whiteSpace: "pre-wrap",
  },

  ".cm-tooltip": {
    border: "1px solid var(--field-line)",
    borderRadius: "0.5rem",
    background: "var(--surface)",
    boxShadow: "var(--lift)",
  },
  ".cm-tooltip-hover": { maxWidth: "min(34rem, 90vw)", overflow: "hidden auto" },
  ".cm-tooltip-section:not(:first-child)": { borderTop: "var(--edge)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": {
    maxHeight: "none",
    padding: "0.25rem",
    fontFamily: CODE_FONT,
    "& > li": { padding: "0.2rem 0.4rem", borderRadius: "0.3rem" },
    "& > li[aria-selected]": { background: "var(--accent)", color: "var(--on-accent)" },
  },
  ".cm-completionMatchedText": { textDecoration: "none", fontWeight: "700" },
  ".cm-completionDetail": { float: "right", marginLeft: "1.5em", fontSize: "0.85em" },
  // Its own icon for these is an emoji, which many systems lack.
  ".cm-completionIcon-keyword::after": { content: "'·'" },
  ".cm-tooltip.cm-completionInfo": { padding: "0", whiteSpace: "normal" },
  ".cm-explanation": {
    display: "grid",
    gap: "0.5rem",
    padding: "0.6rem 0.75rem",
    "& pre, & p": { margin: "0" },
    "& p": { whiteSpace: "pre-line" },
    "& pre, & code": { fontFamily: CODE_FONT, fontSize: "0.93em", whiteSpace: "pre-wrap" },
    "& pre:not(:first-child)": {
      padding: "0.4rem 0.5rem",
      borderRadius: "0.3rem",
      background: "var(--sunken)",
    },
  },

  ".cm-panels": { background: "var(--sunken)", color: "var(--ink)" },
  ".cm-panels-bottom": { borderTop: "var(--edge)" },
  ".cm-panel.cm-panel-lint ul [aria-selected], .cm-panel.cm-panel-lint ul:focus [aria-selected]": {
    background: "var(--highlight)",
    color: "var(--ink)",
  },
  ".cm-textfield, .cm-button, .cm-button:active": {
    border: "1px solid var(--field-line)",
    borderRadius: "0.3rem",
    background: "var(--surface)",
    color: "var(--ink)",
    fontSize: "inherit",
  },
  ".cm-panel button[name=close]": { color: "var(--ink)" },
});

export const editorTheme: Extension = [theme, syntaxHighlighting(SYNTAX_COLOURS)];
