// How every editor looks. The colours are those of `style.css`.

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const highlighting = HighlightStyle.define([
  { tag: [tags.keyword, tags.macroName], color: "var(--keyword)" },
  { tag: [tags.string, tags.character, tags.regexp], color: "var(--string)" },
  { tag: [tags.number, tags.bool, tags.atom, tags.null], color: "var(--number)" },
  { tag: [tags.typeName, tags.namespace], color: "var(--type)" },
  { tag: [tags.function(tags.variableName), tags.standard(tags.variableName)], color: "var(--function)" },
  { tag: tags.comment, color: "var(--faint)" },
]);

const look = EditorView.theme({
  "&": { flex: "1", minHeight: "0" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "inherit" },
  ".cm-content": { padding: "12px 0", caretColor: "var(--accent)" },
  ".cm-content ::selection": { background: "var(--selection)" },
  ".cm-line": { padding: "0 12px 0 8px" },
  ".cm-gutters": { border: "none", background: "var(--pane)", color: "var(--faint)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "3.6ch", opacity: "0.7" },
  ".cm-activeLine": { background: "none" },
  "&.cm-focused .cm-activeLine": { background: "var(--wash)" },
  "&.cm-focused .cm-matchingBracket": { background: "var(--selection)" },
  ".cm-placeholder": { color: "var(--faint)" },
  ".cm-lintRange-error": { backgroundColor: "color-mix(in srgb, var(--danger) 14%, transparent)" },
  ".cm-diagnostic": { maxWidth: "70ch", font: "12.5px / 1.5 var(--code)" },
  ".cm-tooltip, .cm-panels": {
    border: "1px solid var(--line)",
    background: "var(--pane)",
    color: "var(--text)",
  },
  ".cm-tooltip": { borderRadius: "6px", overflow: "hidden", boxShadow: "0 6px 20px #0003" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { fontFamily: "var(--code)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "4px 10px" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": { background: "var(--selection)", color: "inherit" },
  ".cm-completionDetail": { float: "right", marginLeft: "2ch", fontStyle: "normal" },
  ".cm-button": { height: "auto", backgroundImage: "none" },
});

export const theme = [look, syntaxHighlighting(highlighting)];
