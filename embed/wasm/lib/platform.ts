// What differs between Node and browsers. Node's modules are not imported, so bundlers need not know them.

import { gunzipSync } from "fflate";

function nodeFiles(url: URL) {
  return url.protocol === "file:" ? globalThis.process?.getBuiltinModule("node:fs") : undefined;
}

function refused(url: URL, status: number): Error {
  return new Error(`cannot download ${url}: ${status === 0 ? "no connection" : `status ${status}`}`);
}

/** Files are stored with gzip, so that they are small whatever the server does. */
export async function download(url: URL): Promise<Uint8Array<ArrayBuffer>> {
  if (nodeFiles(url)) return downloadNow(url);
  const response = await fetch(url).catch(() => Response.error());
  if (!response.ok || !response.body) throw refused(url, response.status);
  const unpacked = response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
}

/** Blocks, as the Julia code that needs the file cannot wait for a promise. */
export function downloadNow(url: URL): Uint8Array<ArrayBuffer> {
  const files = nodeFiles(url);
  if (files)
    return process.getBuiltinModule("node:zlib").gunzipSync(files.readFileSync(url), { chunkSize: 1 << 20 });
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  const isInPage = typeof document === "object";
  // A page's own thread can wait only for text. This encoding has a character for each byte.
  if (isInPage) request.overrideMimeType("text/plain; charset=x-user-defined");
  else request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    throw refused(url, 0);
  }
  if (request.status !== 200) throw refused(url, request.status);
  const { response } = request;
  const packed = isInPage
    ? new Uint8Array(response.length).map((_, at) => response.charCodeAt(at))
    : new Uint8Array(response);
  return gunzipSync(packed) as Uint8Array<ArrayBuffer>;
}

export function sleep(seconds: number): void {
  const end = performance.now() + seconds * 1000;
  try {
    // A page may have such memory even where it may not name `SharedArrayBuffer`.
    const { buffer } = new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true });
    Atomics.wait(new Int32Array(buffer), 0, 0, seconds * 1000);
  } catch {
    // A page's own thread may not wait.
    while (performance.now() < end);
  }
}

/** Lets other events be handled, without the delay that browsers add to a timer. */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof setImmediate === "function") return void setImmediate(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** The local time zone at a time in seconds since 1970: its seconds east of UTC, and its name. */
export function timeZone(time: number): [number, string] {
  const date = new Date(time * 1000);
  if (Number.isNaN(date.getTime())) return [0, "UTC"];
  const offset = -60 * date.getTimezoneOffset();
  if (offset === 0) return [0, "UTC"];
  const parts = new Intl.DateTimeFormat("en", { timeZoneName: "short" }).formatToParts(date);
  return [offset, parts.find((part) => part.type === "timeZoneName")?.value ?? ""];
}
