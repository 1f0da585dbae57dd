// The editor of the program.

import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Transaction } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { juliaEditing, replaceText } from "./editing.ts";
import type { Runner } from "./runner.ts";

export class Editor {
  readonly #view: EditorView;

  constructor(parent: HTMLElement, runner: Runner, on: { run(): void; edit(code: string): void }) {
    const run = () => {
      on.run();
      return true;
    };
    this.#view = new EditorView({
      parent,
      extensions: [
        keymap.of([{ key: "Mod-Enter", run }, { key: "Shift-Enter", run }, ...searchKeymap]),
        juliaEditing(runner),
        lineNumbers(),
        highlightActiveLine(),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": "Julia program" }),
        EditorView.updateListener.of((update) => {
          const isTyped = update.transactions.some((change) => change.annotation(Transaction.userEvent));
          if (update.docChanged && isTyped) on.edit(this.code);
        }),
      ],
    });
  }

  get code(): string {
    return this.#view.state.doc.toString();
  }

  /** It can be undone. */
  set code(code: string) {
    this.clearMarks();
    replaceText(this.#view, code, "start");
  }

  clearMarks(): void {
    this.#mark([]);
  }

  /** From the column, or else from the line's first character, to the line's end. */
  markError(message: string, lineNumber: number, column?: number): void {
    const line = this.#line(lineNumber);
    const skipped =
      column === undefined ? line.text.search(/\S|$/) : [...line.text].slice(0, column - 1).join("").length;
    const from = line.from + Math.min(skipped, Math.max(line.length - 1, 0));
    this.#mark([{ severity: "error", message, from, to: line.to }]);
    this.#view.dispatch({ effects: EditorView.scrollIntoView(from) });
  }

  goTo(lineNumber: number): void {
    this.#view.dispatch({ selection: { anchor: this.#line(lineNumber).to }, scrollIntoView: true });
    this.#view.focus();
  }

  #line(number: number) {
    const { doc } = this.#view.state;
    return doc.line(Math.min(Math.max(number, 1), doc.lines));
  }

  #mark(diagnostics: Diagnostic[]): void {
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
  }
}
