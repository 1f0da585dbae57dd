// The output pane. Whatever a program prints becomes a text node, never markup.

import type { Artifact, Stream } from "julu";
import { drawArtifact } from "./artifacts.ts";
import { SCROLLBACK } from "./protocol.ts";

const MOST_ENTRIES = 500;

// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal would not show these.
const ESCAPE_SEQUENCE = /\x1b\[[0-9;?]*[A-Za-z]/g;

/** As on a terminal, a carriage return starts its line afresh. */
function asShown(text: string): string {
  const overwritten = (line: string) => line.slice(line.replace(/\r+$/, "").lastIndexOf("\r") + 1);
  const plain = text.replace(ESCAPE_SEQUENCE, "");
  return plain.includes("\r") ? plain.split("\n").map(overwritten).join("\n") : plain;
}

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

export class Transcript {
  readonly #pane: HTMLElement;
  /** Text that waits for the next frame, so that a flood costs one layout a frame. */
  #pending: { stream: Stream; text: string }[] = [];
  #open: { stream: Stream; node: Text } | undefined;
  #isFollowing = true;
  #downloads: string[] = [];

  constructor(pane: HTMLElement) {
    this.#pane = pane;
    pane.addEventListener("scroll", () => {
      this.#isFollowing = pane.scrollHeight - pane.scrollTop - pane.clientHeight < 40;
    });
  }

  clear(): void {
    this.#pane.replaceChildren();
    this.#downloads.forEach(URL.revokeObjectURL);
    [this.#pending, this.#open, this.#downloads, this.#isFollowing] = [[], undefined, [], true];
  }

  print(stream: Stream, text: string): void {
    const last = this.#pending.at(-1);
    if (!last) requestAnimationFrame(() => this.#showPending());
    if (last?.stream === stream) last.text = (last.text + text).slice(-2 * SCROLLBACK);
    else this.#pending = [...this.#pending.slice(-MOST_ENTRIES), { stream, text }];
  }

  add(kind: "input" | "value" | "note", text: string): void {
    if (kind === "input") this.#isFollowing = true;
    this.#append(element("pre", kind, text.slice(0, SCROLLBACK)));
  }

  /** Each `FILE:LINE` of the program becomes a link. */
  addError(report: string, program?: { file: string; goTo(line: number): void }): void {
    const pieces = report
      .trimEnd()
      .slice(0, SCROLLBACK)
      .split(/(In\[\d+\]:\d+)/)
      .map((piece) => {
        if (!program || !piece.startsWith(`${program.file}:`)) return piece;
        const link = element("button", "", piece);
        link.onclick = () => program.goTo(Number(piece.split(":")[1]));
        return link;
      });
    this.#append(element("pre", "error", element("strong", "", "ERROR: "), ...pieces));
  }

  addArtifact(artifact: Artifact): void {
    this.#append(drawArtifact(artifact, (message) => this.add("note", message)));
  }

  addFile(name: string, data: Uint8Array<ArrayBuffer>): void {
    const href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
    this.#downloads.push(href);
    this.#append(Object.assign(element("a", "file", name), { href, download: name }));
  }

  #append(entry: HTMLElement): void {
    this.#showPending();
    this.#open = undefined;
    this.#pane.append(entry);
    this.#settle();
  }

  #showPending(): void {
    if (this.#pending.length === 0) return;
    for (const { stream, text } of this.#pending.splice(0)) {
      if (this.#open?.stream !== stream) {
        this.#open = { stream, node: new Text() };
        this.#pane.append(element("pre", stream, this.#open.node));
      }
      this.#open.node.data = asShown(this.#open.node.data + text);
    }
    this.#settle();
  }

  /** Drops the oldest output once there is too much, and keeps the newest in view. */
  #settle(): void {
    const pane = this.#pane;
    const entries = [...pane.querySelectorAll(":scope > :not(.dropped)")].reverse();
    let [room, hasDropped] = [SCROLLBACK, false];
    for (const [age, entry] of entries.entries()) {
      const { length } = entry.textContent;
      hasDropped ||= length > room || age >= MOST_ENTRIES;
      if (length > room && room > 0 && entry.firstChild instanceof Text)
        entry.firstChild.deleteData(0, length - room);
      else if (hasDropped && age > 0) entry.remove();
      room -= length;
    }
    if (hasDropped && !pane.querySelector(".dropped"))
      pane.prepend(element("pre", "note dropped", "Earlier output was dropped."));
    if (this.#isFollowing) pane.scrollTop = pane.scrollHeight;
  }
}
