// The line at which the session can be questioned.

import { insertNewlineAndIndent } from "@codemirror/commands";
import { type Command, EditorView, keymap } from "@codemirror/view";
import { juliaEditing, replaceText } from "./editing.ts";
import type { Runner } from "./runner.ts";

export function createPrompt(parent: HTMLElement, runner: Runner, submit: (code: string) => void): void {
  const history: string[] = [];
  let [position, draft] = [0, ""];

  const enter = async (view: EditorView) => {
    const code = view.state.doc.toString();
    if (code.trim() === "" || runner.isBusy) return;
    // If the session cannot start, the evaluation says why.
    const isComplete = code.startsWith("?") || (await runner.ask("isComplete", code).catch(() => true));
    if (runner.isBusy || !view.state.doc.toString().startsWith(code)) return;
    if (!isComplete)
      return void view.dispatch({
        changes: { from: code.length, insert: "\n" },
        selection: { anchor: view.state.doc.length + 1 },
      });
    position = history.push(code);
    view.dispatch({ changes: { from: 0, to: code.length } });
    submit(code);
  };

  const recall =
    (step: -1 | 1): Command =>
    (view) => {
      const { doc, selection } = view.state;
      const isAtEdge = doc.lineAt(selection.main.head).number === (step < 0 ? 1 : doc.lines);
      if (!isAtEdge || position + step < 0 || position + step > history.length) return false;
      if (position === history.length) draft = doc.toString();
      position += step;
      replaceText(view, history[position] ?? draft, "end");
      return true;
    };

  const keys = keymap.of([
    { key: "Enter", run: (view) => Boolean(enter(view)), shift: insertNewlineAndIndent },
    { key: "ArrowUp", run: recall(-1) },
    { key: "ArrowDown", run: recall(1) },
  ]);
  const label = EditorView.contentAttributes.of({ "aria-label": "Julia prompt", enterkeyhint: "enter" });
  new EditorView({ parent, extensions: [keys, juliaEditing(runner), label, EditorView.lineWrapping] });
}
