// Makes `dist`, a folder that any static host can serve.

import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, buildSync } from "esbuild";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const read = (path: string) => readFileSync(join(root, path), "utf8");

const EXAMPLE_FOLDERS = {
  Tour: "examples/tour",
  Programs: "examples",
  Packages: "examples/packages",
  Plots: "examples/plots/gallery",
};

/** The first is what a newcomer sees. */
function examples(): { group: string; title: string; code: string }[] {
  const folders = Object.entries(EXAMPLE_FOLDERS).filter(([, folder]) => existsSync(join(root, folder)));
  return folders.flatMap(([group, folder]) => {
    const names = readdirSync(join(root, folder)).filter((name) => name.endsWith(".jl"));
    names.sort().sort((a, b) => Number(b === "welcome.jl") - Number(a === "welcome.jl"));
    return names.map((name) => {
      const title = basename(name, ".jl")
        .replaceAll("_", " ")
        .replace(/^./, (letter) => letter.toUpperCase());
      return { group, title, code: read(`${folder}/${name}`) };
    });
  });
}

function latexSymbols(): string[][] {
  const rows = read("base/stdlib/REPL/latex_symbols.jl").matchAll(/^(\\\S+) (.+)$/gm);
  return [...rows].map((row) => row.slice(1));
}

function viewers(): Record<string, { library: string; script: string }> {
  const script = (name: string) => read(`luart/graphics/src/draw_${name}.js`);
  return {
    "application/vnd.plotly+json": { library: "plotly.min.js", script: script("plotly") },
    "application/vnd.jsxgraph+json": { library: "jsxgraphcore.js", script: script("jsxgraph") },
  };
}

function bundle(entry: string, constants: Record<string, unknown>, options: BuildOptions = {}) {
  const define = Object.fromEntries(
    Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
  );
  const target = ["chrome112", "firefox117", "safari16.5"];
  return buildSync({
    entryPoints: [`src/${entry}`],
    outdir: "dist",
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    target,
    define,
    ...options,
  });
}

// The folder is named for its contents, so that no cache can mix the files of two builds.
const DATA_FOLDER = `data-${read("embed/wasm/dist/data/version").slice(0, 12)}/`;
rmSync("dist", { recursive: true, force: true });
cpSync("static", "dist", { recursive: true });
cpSync(join(root, "embed/wasm/dist/data"), `dist/${DATA_FOLDER}`, { recursive: true });

const FRAME_SCRIPT = bundle("frame.ts", {}, { format: "iife", write: false }).outputFiles?.[0]?.text;
bundle("main.ts", {
  DATA_FOLDER,
  FRAME_SCRIPT,
  EXAMPLES: examples(),
  LATEX_SYMBOLS: latexSymbols(),
  VIEWERS: viewers(),
});
bundle("worker.ts", { DATA_FOLDER });
bundle("style.css", {});

const files = readdirSync("dist", { recursive: true, encoding: "utf8" })
  .filter((path) => statSync(`dist/${path}`).isFile())
  .sort();
const hash = files.reduce((hash, path) => hash.update(readFileSync(`dist/${path}`)), createHash("sha256"));
const FILES = files.map((path) => (path === "index.html" ? "./" : path));
bundle("service-worker.ts", { VERSION: hash.digest("hex"), FILES }, { format: "iife" });
