// Joins the parts of the page.

import { Editor } from "./editor.ts";
import { LuauPane } from "./luau.ts";
import { createPrompt } from "./prompt.ts";
import type { Failure, Outcome } from "./protocol.ts";
import { Runner, Terminated } from "./runner.ts";
import { linkTo, programIn } from "./share.ts";
import { saveDraft, savedDraft } from "./storage.ts";
import { Transcript } from "./transcript.ts";

declare const EXAMPLES: { group: string; title: string; code: string }[];

/** A program is its session's first input. */
const PROGRAM_FILE = "In[1]";

const byId = (id: string) => document.getElementById(id) as HTMLElement;
const isWide = matchMedia("(width > 760px)");

const transcript = new Transcript(byId("transcript"));
const runner = new Runner((notice) => {
  if (notice.kind === "text") transcript.print(notice.stream, notice.text);
  else if (notice.kind === "artifact") transcript.addArtifact(notice.artifact);
  else luau.add(notice.code);
});
const ready = runner.ask("start");
const luau = new LuauPane(byId("luau"));
const editor = new Editor(byId("code"), runner, {
  run: runProgram,
  edit(code) {
    saveDraft(code);
    // The link is to the program as it was.
    if (location.hash) history.replaceState(null, "", location.pathname + location.search);
  },
});
/** The program that the session has run. */
let program: string | undefined;

function showPane(pane: string): void {
  document.body.dataset.pane = pane === "code" && isWide.matches ? "output" : pane;
}

function setStatus(text: string): void {
  byId("status").textContent = text;
}

let toastTimer: ReturnType<typeof setTimeout> | undefined;

function toast(text: string): void {
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId("toast").replaceChildren(), 4000);
}

function showError({ message, report, span, trace }: Failure): void {
  const goTo = (line: number) => {
    showPane("code");
    editor.goTo(line);
  };
  transcript.addError(report, program === undefined ? undefined : { file: PROGRAM_FILE, goTo });
  const place = [span, ...trace].find((place) => place?.file === PROGRAM_FILE);
  if (place && program === editor.code)
    editor.markError(message, place.line, place === span ? span.column : undefined);
}

/** Gives the status. */
function showOutcome({ value, failure, files, milliseconds }: Outcome): string {
  if (value) transcript.add("value", value);
  if (failure?.kind === "error" || failure?.kind === "crash") showError(failure);
  if (failure?.kind === "crash") program = undefined;
  if (failure?.kind === "exit") transcript.add("note", `Exited with status ${failure.status}.`);
  if (failure?.kind === "cancelled") transcript.add("note", "Stopped.");
  for (const { name, data } of files) transcript.addFile(name, data);
  const time =
    milliseconds < 1000 ? `${Math.round(milliseconds)} ms` : `${(milliseconds / 1000).toFixed(1)} s`;
  if (failure?.kind === "cancelled") return `Stopped after ${time}`;
  return failure && failure.status !== 0 ? `Failed after ${time}` : `Ran in ${time}`;
}

async function evaluate(code: string, isProgram: boolean): Promise<void> {
  const setBusy = (isBusy: boolean) => {
    [byId("run").hidden, byId("stop").hidden] = [isBusy, !isBusy];
  };
  setBusy(true);
  setStatus("Running…");
  try {
    setStatus(showOutcome(await runner.evaluate(code, isProgram)));
  } catch (error) {
    if (error instanceof Terminated) {
      program = undefined;
      transcript.add("note", "Stopped. The session had to be restarted, so its variables are gone.");
    } else transcript.addError((error as Error).message);
    setStatus(error instanceof Terminated ? "Stopped" : "Failed");
  }
  setBusy(false);
  keepForOffline();
}

function runProgram(): void {
  if (runner.isBusy) return;
  program = editor.code;
  editor.clearMarks();
  transcript.clear();
  luau.clear();
  if (document.body.dataset.pane === "code") showPane("output");
  evaluate(program, true);
}

/** Code that binds no name in `Main`. The topic goes as bytes, so that it stays text. */
function helpOn(topic: string): string {
  const bytes = new TextEncoder().encode(topic).join();
  return `Base.include_string(Module(), "using REPL; REPL.help(String(UInt8[${bytes}]))")`;
}

/** It downloads everything, so it waits for the first result, or for a pause before the first run. */
function keepForOffline(): void {
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

async function share(): Promise<void> {
  const link = await linkTo(editor.code);
  history.replaceState(null, "", link);
  const isCopied = await navigator.clipboard?.writeText(link).then(
    () => true,
    () => false,
  );
  toast(isCopied ? "Link copied" : "The link is in the address bar");
}

/** A shared program waits for Run. */
async function openLink(): Promise<void> {
  const code = await programIn(location.hash);
  if (code === undefined) return;
  editor.code = code;
  showPane("code");
}

function listExamples(menu: HTMLSelectElement): void {
  const groups = new Map<string, HTMLElement>();
  for (const [index, { group, title }] of EXAMPLES.entries()) {
    if (!groups.has(group))
      groups.set(group, Object.assign(document.createElement("optgroup"), { label: group }));
    groups.get(group)?.append(new Option(title, String(index)));
  }
  menu.append(...groups.values());
  menu.onchange = () => {
    editor.code = EXAMPLES[Number(menu.value)]?.code ?? "";
    menu.value = "";
    showPane("code");
  };
}

const complain = (error: Error) => toast(error.message);

createPrompt(byId("prompt"), runner, (code) => {
  transcript.add("input", code);
  evaluate(code.startsWith("?") ? helpOn(code.slice(1).trim()) : code, false);
});
listExamples(byId("examples") as HTMLSelectElement);
byId("run").onclick = runProgram;
byId("stop").onclick = () => {
  setStatus("Stopping…");
  runner.stop();
};
byId("share").onclick = () => share().catch(complain);
for (const tab of document.querySelectorAll<HTMLElement>("[data-shows]"))
  tab.onclick = () => showPane(tab.dataset.shows ?? "");
isWide.onchange = () => showPane(document.body.dataset.pane ?? "");
addEventListener("hashchange", () => openLink().catch(complain));

editor.code = savedDraft() ?? EXAMPLES[0]?.code ?? "";
showPane("code");
openLink().catch(complain);
ready.then(
  () => {
    if (!runner.isBusy) setStatus("Ready");
    setTimeout(() => runner.isBusy || keepForOffline(), 3000);
  },
  (error: Error) => runner.isBusy || setStatus(`Cannot start: ${error.message}`),
);
