// Holds the session, away from the page's thread.

import { JuliaError, PLOT_TYPES, Session } from "julu";
import {
  type Notice,
  type Outcome,
  type Question,
  type Questions,
  type Reply,
  SCROLLBACK,
} from "./protocol.ts";

declare const DATA_FOLDER: string;

/**
 * Output is sent at once, as the code may next do something long that cannot be paused. Past this many
 * messages in so many milliseconds, it is gathered.
 */
const [BURST, PERIOD] = [20, 50];

let notices: Notice[] = [];
let [periodStart, sentInPeriod] = [0, 0];
let timer: ReturnType<typeof setTimeout> | undefined;

const send = (reply: Reply) => postMessage(reply);

function flush(): void {
  clearTimeout(timer);
  if (notices.length > 0) send({ notices });
  [notices, timer] = [[], undefined];
}

function notify(notice: Notice): void {
  const last = notices.at(-1);
  if (notice.kind === "text" && last?.kind === "text" && last.stream === notice.stream)
    last.text += notice.text;
  else notices.push(notice);
  const latest = notices.at(-1);
  if (latest?.kind === "text" && latest.text.length > 4 * SCROLLBACK)
    latest.text = latest.text.slice(-2 * SCROLLBACK);
  if (performance.now() > periodStart + PERIOD) [periodStart, sentInPeriod] = [performance.now(), 0];
  if (sentInPeriod++ < BURST) flush();
  else timer ??= setTimeout(flush, PERIOD);
}

let starting: Promise<Session> | undefined;
let isUsed = false;
let controller: AbortController | undefined;

function currentSession(): Promise<Session> {
  starting ??= Session.create({
    location: DATA_FOLDER,
    files: true,
    environment: { HOME: "/home/julu" },
    artifactTypes: [...PLOT_TYPES, "text/html", "image/svg+xml", "image/png"],
    onOutput: (text, stream) => notify({ kind: "text", stream, text }),
    onArtifact: (artifact) => notify({ kind: "artifact", artifact }),
    // Each function's first line says where its Julia is.
    onLuau: (code) => /^.* at In\[\d+\]:/.test(code) && notify({ kind: "luau", code }),
  }).catch((error) => {
    starting = undefined;
    throw error;
  });
  return starting;
}

function dropSession(): void {
  [starting, isUsed] = [undefined, false];
}

async function evaluate(code: string, isProgram: boolean): Promise<Outcome> {
  if (isProgram && isUsed) dropSession();
  controller = new AbortController();
  const { signal } = controller;
  const session = await currentSession();
  const [started, startedAt] = [performance.now(), Date.now()];
  const outcome: Outcome = { value: "", files: [], milliseconds: 0 };
  isUsed = true;
  try {
    outcome.value = await session.evaluateAsync(code, { signal });
  } catch (error) {
    if (!(error instanceof JuliaError)) throw error;
    const { kind, message, report, span, trace, status } = error;
    outcome.failure = { kind, message, report, span, trace, status };
    if (kind === "crash") dropSession();
  } finally {
    flush();
  }
  outcome.milliseconds = performance.now() - started;
  const written = session.files.list().filter((file) => file.modified >= startedAt);
  outcome.files = written.map(({ name }) => ({ name, data: session.files.read(name) }));
  return outcome;
}

const answers: {
  [Name in keyof Questions]: (...args: Questions[Name]["takes"]) => Promise<Questions[Name]["gives"]>;
} = {
  start: async () => void (await currentSession()),
  evaluate,
  stop: async () => controller?.abort(),
  complete: async (text) => (await currentSession()).complete(text),
  isComplete: async (code) => (await currentSession()).isComplete(code),
};

addEventListener("message", async ({ data: { id, name, args } }: MessageEvent<Question>) => {
  try {
    send({ id, result: await Reflect.apply(answers[name], undefined, args) });
  } catch (error) {
    send({ id, fault: error instanceof Error ? error.message : String(error) });
  }
});
