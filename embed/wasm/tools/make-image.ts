// Loads Base in the module itself, and finds which blocks of the image simple programs read.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Code } from "../dist/bundle.js";
import { Engine, grantParts, type Host } from "../dist/engine.js";
import { BLOCK, type Image, pagedImage } from "../dist/image.js";
import { PLOT_TYPES } from "../dist/index.js";

/** Packages that are too large to load from source at each `using`. They bring those that they use. */
const PRELOADED_PACKAGES = ["Plots"];

export async function makeImage(code: Code, root: string): Promise<Uint8Array> {
  const host: Host = { write: (stream, bytes) => stream === "stderr" && process.stderr.write(bytes.slice()) };
  const packages = [...readdirSync(join(root, "base/stdlib")).sort(), ...PRELOADED_PACKAGES];
  const engine = await Engine.create(code, host);
  return engine.request("makeImage", ...grantParts({ artifactTypes: PLOT_TYPES }), packages)[0] as Uint8Array;
}

function makeStarter(image: Uint8Array, isWanted: Uint8Array): Uint8Array {
  const [counts, runs] = [[] as number[], [] as Uint8Array[]];
  for (let end = 0, start = isWanted.indexOf(1); start >= 0; start = isWanted.indexOf(1, end)) {
    counts.push(start - end);
    for (end = start; isWanted[end]; ) end += 1;
    counts.push(end - start);
    runs.push(image.subarray(start * BLOCK, end * BLOCK));
  }
  const header = new Uint32Array([image.length, runs.length, ...counts]);
  return Buffer.concat([new Uint8Array(header.buffer), ...runs]);
}

interface Rehearsal {
  starter: Uint8Array;
  /** Those in which the programs ran. */
  instances: WebAssembly.Exports[];
}

/** Each program runs in a session of its own, with the media types of the playground. */
export async function rehearse(code: Code, bytes: Uint8Array, programs: string[]): Promise<Rehearsal> {
  const blockCount = Math.ceil(bytes.length / BLOCK);
  const [isShelved, isRead] = [new Uint8Array(blockCount), new Uint8Array(blockCount)];
  const whole = { length: bytes.length, fill() {} };
  const survey: Image = {
    ...whole,
    preload: (place) => place(0, bytes),
    shelved: (from, to) => isShelved.fill(1, Math.ceil(from / BLOCK), Math.floor(to / BLOCK)),
  };
  (await Engine.create(code, { write() {} })).start(survey, {});
  const unshelved = isShelved.map((mark) => 1 - mark);
  const recorder: Image = {
    ...pagedImage(makeStarter(bytes, unshelved), () => bytes),
    fill(from, to, place) {
      const [first, end] = [Math.floor(from / BLOCK), Math.ceil(to / BLOCK)];
      isRead.fill(1, first, end);
      place(first * BLOCK, bytes.subarray(first * BLOCK, end * BLOCK));
    },
  };
  const artifactTypes = [...PLOT_TYPES, "text/html", "image/svg+xml", "image/png"];
  const instances = [];
  for (const program of programs) {
    const engine = await Engine.create(code, { write() {}, luau() {} });
    engine.start(recorder, { artifactTypes, hasFiles: true });
    engine.request("begin", program);
    engine.complete();
    instances.push(engine.exports);
  }
  const isWanted = unshelved.map((mark, block) => mark | (isRead[block] ?? 0));
  return { starter: makeStarter(bytes, isWanted), instances };
}
