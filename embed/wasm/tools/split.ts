// Moves the functions that few programs need out of the module, into one that is loaded on their first call.

import { execFileSync } from "node:child_process";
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

export function split(
  module: string,
  scratch: string,
): { core: Buffer<ArrayBuffer>; deferred: Buffer<ArrayBuffer> } {
  const run = (tool: string, ...args: string[]) =>
    execFileSync(tool, [...FEATURES, ...args], {
      encoding: "utf8",
      maxBuffer: 1 << 28,
      cwd: scratch,
      stdio: ["ignore", "pipe", "inherit"],
    });
  const names = run("wasm-opt", "--quiet", "--print-function-map", module)
    .split("\n")
    .map((line) => line.replace(/^\d+:/, ""));
  writeFileSync(join(scratch, "deferred.txt"), names.filter(isDeferred).join("\n"));
  run(
    "wasm-split",
    module,
    "--split-funcs=@deferred.txt",
    "--export-prefix=%",
    "-o1",
    "core.wasm",
    "-o2",
    "deferred.wasm",
  );
  return {
    core: readFileSync(join(scratch, "core.wasm")),
    deferred: readFileSync(join(scratch, "deferred.wasm")),
  };
}
