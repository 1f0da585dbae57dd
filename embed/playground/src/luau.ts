// The pane that shows what the program's functions were translated to.

import { StreamLanguage } from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { EditorState } from "@codemirror/state";
import { EditorView, placeholder } from "@codemirror/view";
import { theme } from "./theme.ts";

const EXPLANATION =
  "Your functions and loops are translated to Luau when they first run, and small functions become part of their callers. Run a program to see them.";

export class LuauPane {
  readonly #view: EditorView;

  constructor(parent: HTMLElement) {
    const label = EditorView.contentAttributes.of({ "aria-label": "Translated Luau" });
    const fixed = [EditorState.readOnly.of(true), EditorView.editable.of(false), EditorState.tabSize.of(2)];
    const extensions = [
      theme,
      StreamLanguage.define(lua),
      fixed,
      label,
      placeholder(EXPLANATION),
      EditorView.lineWrapping,
    ];
    this.#view = new EditorView({ parent, extensions });
  }

  clear(): void {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length } });
  }

  add(insert: string): void {
    this.#view.dispatch({ changes: { from: this.#view.state.doc.length, insert } });
  }
}
