// Makes `dist` from the module that Cargo has built. The script `embed/wasm/build` runs both.

import assert from "node:assert";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";
import { transformSync } from "esbuild";
import type { Code } from "../dist/bundle.js";
import { instrument, split } from "./split.ts";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const dist = join(root, "embed/wasm/dist");
const built = join(root, "target/wasm/wasm32-unknown-emscripten/wasm/examples");
const module = join(built, "julu_wasm.wasm");
const assets = join(root, "luart/graphics/assets");

/** With the tour, these run on the first download alone. */
const FIRST_TRIES = ["1 + 1", 'println("Hello")', "f(n) = n < 2 ? n : f(n - 1) + f(n - 2); f(10)"];

const read = (path: string) => readFileSync(join(root, path));
const asset = (name: string) => gunzipSync(readFileSync(join(assets, `${name}.gz`)));

/** Paths from the root. */
function filesUnder(folder: string, ending = ""): string[] {
  const names = readdirSync(join(root, folder), { recursive: true, encoding: "utf8" });
  return names
    .filter((name) => /\.\w+$/.test(name) && name.endsWith(ending))
    .sort()
    .map((name) => `${folder}/${name}`);
}

function pack(name: string, contents: Uint8Array | string): void {
  const path = join(dist, "data", `${name}.pack`);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, gzipSync(contents, { level: 9 }));
}

function writeScripts(): void {
  execFileSync("tsc", ["-p", "tsconfig.build.json"], { stdio: "inherit" });
  // Bundlers would try to follow the import. The package fetches the module itself.
  const loader = readFileSync(join(built, "julu-wasm.js"), "utf8")
    .replace(/await import\(.module.\)/, "process.getBuiltinModule('node:module')")
    .replace(/new URL\(.julu_wasm\.wasm., import\.meta\.url\)\.href/, "''");
  writeFileSync(join(dist, "emscripten.js"), transformSync(loader, { minify: true, format: "esm" }).code);
  copyFileSync("lib/emscripten.d.ts", join(dist, "emscripten.d.ts"));
  copyFileSync(join(root, "LICENSE"), join(dist, "LICENSE"));
}

async function writeData(): Promise<void> {
  // These import what `writeScripts` has made.
  const { makeImage, rehearse } = await import("./make-image.ts");
  const { CHUNK } = await import("../dist/image.js");

  const packages = readdirSync(join(root, "packages")).sort();
  pack("packages.json", JSON.stringify(packages));
  for (const name of packages) {
    const sources = filesUnder(`packages/${name}`, ".jl").map((path) => [path, read(path).toString()]);
    pack(`packages/${name}.json`, JSON.stringify(Object.fromEntries(sources)));
  }
  for (const name of readdirSync(assets).filter((name) => /\.(gz|LICENSE)$/.test(name))) {
    copyFileSync(join(assets, name), join(dist, "data", name.replace(/\.gz$/, ".pack")));
  }

  const code: Code = {
    core: new WebAssembly.Module(readFileSync(module)),
    deferred: () => assert.fail("the module has not been split yet"),
    source: (path) => (existsSync(join(root, path)) ? read(path) : undefined),
    packages: () => packages,
    asset,
  };
  const image = await makeImage(code, root);
  for (let start = 0; start < image.length; start += CHUNK)
    pack(`image/${start / CHUNK}`, image.subarray(start, start + CHUNK));
  const programs = [
    ...filesUnder("examples/tour", ".jl").map((path) => read(path).toString()),
    ...FIRST_TRIES,
  ];
  const { starter, instances } = await rehearse(
    { ...code, core: instrument(module, built) },
    image,
    programs,
  );
  pack("image/starter", starter);
  const [core, deferred] = split(module, built, instances);
  pack("core.wasm", core);
  pack("deferred.wasm", deferred);
}

/** The data is slow to make, so it is kept while what it is made from stays the same. */
function fingerprint(): string {
  const hash = createHash("sha256").update(readFileSync(module));
  const folders = ["base", "packages", "examples/tour", "luart/graphics/assets", "embed/wasm/tools"];
  for (const path of [...folders.flatMap((folder) => filesUnder(folder)), "embed/wasm/lib/image.ts"]) {
    hash.update(path).update(read(path));
  }
  return hash.digest("hex");
}

writeScripts();
const [stamp, version] = [join(dist, "data/inputs.sha256"), fingerprint()];
if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== version) {
  rmSync(join(dist, "data"), { recursive: true, force: true });
  await writeData();
  writeFileSync(stamp, version);
}
