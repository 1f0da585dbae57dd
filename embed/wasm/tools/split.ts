// Moves the functions that few programs need out of the module, into one that is loaded on their first call.

import { execFileSync, type StdioOptions } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** The crates that any program needs. A function waits if it is from any other, or is made for its types. */
const KEPT_CRATES = new RegExp(
  `^(${[
    "core alloc std hashbrown indexmap smallvec rustc_hash serde\\w* postcard logos mlua\\w* parking_lot\\w* lock_api",
    "libm pxfm zmij memchr mur3 half bstr unicode_\\w+ getrandom compiler_builtins panic_unwind __\\w+",
    "julu_(?!linalg|graphics|data|jir)\\w+",
    // C++ names a lambda after the function that it is in.
    "lua\\w+ _\\d",
  ]
    .join(" ")
    .replaceAll(" ", "|")})$`,
);

/** Parts of those crates that wait as well. */
const DEFERRED_PARTS = /julu_natives::(text::regex|numbers::big|numbers::special|digests)|serde_json/;

function isDeferred(escapedName: string): boolean {
  const name = escapedName.replace(/\\[0-9a-f]{2}/g, " ");
  const crates = [...name.matchAll(/(?<![\w:])([a-z_]\w*)::/g)].map((match) => match[1] as string);
  return DEFERRED_PARTS.test(name) || crates.some((crate) => !KEPT_CRATES.test(crate));
}

const FEATURES = [
  "exception-handling",
  "bulk-memory",
  "sign-ext",
  "mutable-globals",
  "nontrapping-float-to-int",
  "multivalue",
  "reference-types",
  "simd",
].map((feature) => `--enable-${feature}`);

function binaryen(tool: string, scratch: string, ...args: string[]): string {
  const stdio: StdioOptions = ["ignore", "pipe", "inherit"];
  return execFileSync(tool, [...FEATURES, ...args], {
    encoding: "utf8",
    maxBuffer: 1 << 28,
    cwd: scratch,
    stdio,
  });
}

/** A copy of the module that notes which of its functions are called. */
export function instrument(module: string, scratch: string): WebAssembly.Module {
  binaryen("wasm-split", scratch, "--instrument", module, "-o", "instrumented.wasm");
  return new WebAssembly.Module(readFileSync(join(scratch, "instrumented.wasm")));
}

/** For each function of an instrumented instance, when it was first called, or 0. */
function callTimes(exports: WebAssembly.Exports): Uint32Array {
  const HASH_LENGTH = 8;
  const write = exports.__write_profile as (start: number, room: number) => number;
  const length = write(0, 0);
  const start = (exports.julu_allocate as (length: number) => number)(length);
  write(start, length);
  return new Uint32Array(
    (exports.memory as WebAssembly.Memory).buffer.slice(start + HASH_LENGTH, start + length),
  );
}

/**
 * What the instrumented `instances` have called stays, whatever its name. A name can mislead, as the compiler
 * merges functions that are alike.
 */
export function split(
  module: string,
  scratch: string,
  instances: WebAssembly.Exports[],
): [core: Buffer, deferred: Buffer] {
  const profiles = instances.map(callTimes);
  const lines = binaryen("wasm-opt", scratch, "--quiet", "--print-function-map", module).trim().split("\n");
  // Imported functions come first, and are not in a profile.
  const names = lines.slice(-(profiles[0]?.length ?? 0)).map((line) => line.replace(/^\d+:/, ""));
  const deferred = names.filter((name, index) => isDeferred(name) && !profiles.some((times) => times[index]));
  writeFileSync(join(scratch, "deferred.txt"), deferred.join("\n"));
  const outputs = ["-o1", "core.wasm", "-o2", "deferred.wasm"];
  binaryen("wasm-split", scratch, module, "--split-funcs=@deferred.txt", "--export-prefix=%", ...outputs);
  binaryen("wasm-opt", scratch, "-O1", "core.wasm", "-o", "core.wasm");
  return [readFileSync(join(scratch, "core.wasm")), readFileSync(join(scratch, "deferred.wasm"))];
}
