// What the editor and the prompt share: Julia's syntax, `\alpha`, and the completion of names.

import {
  acceptCompletion,
  autocompletion,
  type CompletionSource,
  closeBrackets,
  closeBracketsKeymap,
  completeAnyWord,
  startCompletion,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit, syntaxTree } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { type Command, type EditorView, highlightSpecialChars, keymap, tooltips } from "@codemirror/view";
import { julia, juliaLanguage } from "@plutojl/lang-julia";
import type { Runner } from "./runner.ts";
import { theme } from "./theme.ts";

/** The table that Julu's own prompt uses. */
declare const LATEX_SYMBOLS: [name: string, character: string][];

const SYMBOLS = new Map(LATEX_SYMBOLS);
const SYMBOL_OPTIONS = LATEX_SYMBOLS.map(([label, character]) => ({
  label,
  detail: character,
  apply: character,
}));
const SYMBOL_NAME = /\\[^\s\\]*$/;

const completeSymbol: CompletionSource = (context) => {
  const name = context.matchBefore(SYMBOL_NAME);
  // In a string, `\n` is far likelier than the start of `\nu`.
  const isInString = /String|Char|Escape/.test(syntaxTree(context.state).resolveInner(context.pos, -1).name);
  if (!name || (!context.explicit && (isInString || name.text.length < 3))) return null;
  const options = SYMBOL_OPTIONS.filter(({ label }) => label.startsWith(name.text));
  return { from: name.from, options };
};

/** Only when asked for, so that Enter after `end` stays a new line. */
function completeName(runner: Runner): CompletionSource {
  return async (context) => {
    if (!context.explicit || context.matchBefore(SYMBOL_NAME)) return null;
    const line = context.state.doc.lineAt(context.pos);
    const text = line.text.slice(0, context.pos - line.from);
    const known = await runner.ask("complete", text).catch(() => undefined);
    const written = await completeAnyWord(context);
    if (!known) return written;
    const isField = text[known.start - 1] === ".";
    const words = isField ? [] : (written?.options.map(({ label }) => label) ?? []);
    const options = [...new Set([...known.candidates, ...words])].map((label) => ({ label }));
    return { from: line.from + known.start, options };
  };
}

function textBeforeCursor({ state }: EditorView): string {
  const { head, empty } = state.selection.main;
  return empty ? state.sliceDoc(state.doc.lineAt(head).from, head) : "";
}

const replaceSymbol: Command = (view) => {
  const name = SYMBOL_NAME.exec(textBeforeCursor(view))?.[0] ?? "";
  const [insert, to] = [SYMBOLS.get(name), view.state.selection.main.head];
  if (insert === undefined) return false;
  view.dispatch({ changes: { from: to - name.length, to, insert }, userEvent: "input.complete" });
  return true;
};

const tab: Command = (view) =>
  replaceSymbol(view) ||
  acceptCompletion(view) ||
  (/\S$/.test(textBeforeCursor(view)) ? startCompletion : indentMore)(view);

export function juliaEditing(runner: Runner): Extension {
  return [
    theme,
    julia(),
    // A quote after a name is an adjoint.
    juliaLanguage.data.of({ closeBrackets: { brackets: ["(", "[", "{"] } }),
    indentUnit.of("    "),
    history(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    highlightSpecialChars(),
    tooltips({ parent: document.body }),
    autocompletion({ override: [completeSymbol, completeName(runner)], icons: false }),
    keymap.of([
      { key: "Tab", run: tab, shift: indentLess },
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...historyKeymap,
    ]),
  ];
}

export function replaceText(view: EditorView, insert: string, cursor: "start" | "end"): void {
  const text = view.state.toText(insert);
  view.dispatch({
    changes: { from: 0, to: view.state.doc.length, insert: text },
    selection: { anchor: cursor === "start" ? 0 : text.length },
    scrollIntoView: true,
  });
}
