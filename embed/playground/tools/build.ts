// Makes `dist`, a folder that any static host can serve.

import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, type BuildResult, buildSync } from "esbuild";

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
    metafile: true,
    ...options,
  });
}

/** Those of the npm packages that went into the bundles. */
function licences(bundles: BuildResult[]): string {
  const inputs = bundles.flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {}));
  const folders = new Set(inputs.flatMap((path) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const notices = [...folders].sort().map((folder) => {
    const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    return `${name}\n\n${file ? readFileSync(`${folder}/${file}`, "utf8") : license}`;
  });
  return [`Julu\n\n${read("LICENSE")}`, ...notices].join("\n\n");
}

function filesIn(folder: string): string[] {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return paths.filter((path) => statSync(join(folder, path)).isFile()).sort();
}

function hashOf(folder: string): string {
  const hash = createHash("sha256");
  for (const path of filesIn(folder)) hash.update(readFileSync(join(folder, path)));
  return hash.digest("hex").slice(0, 12);
}

const data = join(root, "embed/wasm/dist/data");
// The folder is named for its contents, so that no cache can mix the files of two builds.
const DATA_FOLDER = `data-${hashOf(data)}/`;
rmSync("dist", { recursive: true, force: true });
cpSync("static", "dist", { recursive: true });
cpSync(data, `dist/${DATA_FOLDER}`, { recursive: true });

const FRAME_SCRIPT = bundle("frame.ts", {}, { format: "iife", write: false }).outputFiles?.[0]?.text;
const page = bundle("main.ts", {
  DATA_FOLDER,
  FRAME_SCRIPT,
  EXAMPLES: examples(),
  LATEX_SYMBOLS: latexSymbols(),
  VIEWERS: viewers(),
});
const worker = bundle("worker.ts", { DATA_FOLDER });
bundle("style.css", {});
writeFileSync("dist/LICENSES.txt", licences([page, worker]));

const FILES = filesIn("dist").map((path) => (path === "index.html" ? "./" : path));
bundle("service-worker.ts", { VERSION: hashOf("dist"), FILES }, { format: "iife" });
