// `julu-wasm FILE [ARGS...]`: runs a script under Node, with the process's streams, files and environment.

import { readdirSync, readFileSync, readSync, statSync, writeSync } from "node:fs";
import { resolve } from "node:path";
import { loadBundle } from "./bundle.ts";
import { Engine, type Host } from "./engine.ts";
import { JuliaError } from "./errors.ts";
import { mount } from "./files.ts";
import { sleep } from "./platform.ts";

/** The status that a shell reports for a write to a closed pipe. */
const BROKEN_PIPE = 141;

const codeOf = (error: unknown) => (error as NodeJS.ErrnoException).code;

/** A pipe or terminal may be set not to block. */
function patiently(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (codeOf(error) !== "EAGAIN") throw error;
      sleep(0.001);
    }
  }
}

function writeAll(descriptor: number, bytes: Uint8Array): void {
  for (let written = 0; written < bytes.length; )
    written += patiently(() => writeSync(descriptor, bytes, written));
}

function processHost(): Required<Pick<Host, "write" | "flush" | "read">> {
  const held = new Uint8Array(process.getBuiltinModule("node:tty").isatty(1) ? 0 : 1 << 16);
  let heldLength = 0;
  const flush = () => {
    const bytes = held.subarray(0, heldLength);
    heldLength = 0;
    writeAll(1, bytes);
  };
  return {
    flush,
    write(stream, bytes) {
      if (stream === "stderr" || heldLength + bytes.length > held.length) flush();
      if (stream === "stderr" || bytes.length > held.length)
        return writeAll(stream === "stderr" ? 2 : 1, bytes);
      held.set(bytes, heldLength);
      heldLength += bytes.length;
    },
    read() {
      flush();
      const bytes = new Uint8Array(1 << 16);
      const count = patiently(() => readSync(0, bytes));
      return bytes.subarray(0, count);
    },
  };
}

/** Emscripten keeps the root, `/dev` and `/proc` for itself. */
function topFolders(): Record<string, string> {
  const paths = readdirSync("/").map((name) => `/${name}`);
  const isShown = (path: string) =>
    path !== "/dev" && path !== "/proc" && statSync(path, { throwIfNoEntry: false })?.isDirectory();
  return Object.fromEntries(paths.filter(isShown).map((path) => [path, path]));
}

async function run(file: string, args: string[]): Promise<number> {
  const [source, host, bundle] = [readFileSync(file), processHost(), await loadBundle()];
  const engine = await Engine.create(bundle, host);
  mount(engine.files, topFolders());
  engine.files.chdir(process.cwd());
  const environment = process.env as Record<string, string>;
  engine.start(bundle.image, { hasFiles: true, hasLargeStack: true, environment });
  let status = 0;
  try {
    engine.request("beginScript", source, resolve(file), args);
    engine.complete();
    engine.request("runMain");
  } catch (error) {
    if (!(error instanceof JuliaError)) throw error;
    if (error.kind !== "exit") host.write("stderr", Buffer.from(`ERROR: ${error.report.trimEnd()}\n`));
    if (error.kind === "crash") return 1;
    status = error.status ?? 1;
  }
  status = engine.request("finish", status)[0] as number;
  host.flush();
  return status;
}

export async function main([file, ...args]: string[]): Promise<number> {
  try {
    if (file === undefined) throw new Error("usage: julu-wasm FILE [ARGS...]");
    return await run(file, args);
  } catch (error) {
    if (codeOf(error) === "EPIPE") return BROKEN_PIPE;
    writeAll(2, Buffer.from(`ERROR: ${(error as Error).message}\n`));
    return 1;
  }
}
