// Runs the cases of `tests/cases` through the command: node tests/cases.js [PART_OF_A_PATH...]

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, dirname, join } from "node:path";
import { describe, test } from "node:test";
import { fileURLToPath } from "node:url";

const command = fileURLToPath(new URL("../julu.js", import.meta.url));
const folder = fileURLToPath(new URL("../../../tests/cases", import.meta.url));
const wanted = process.argv.slice(2);

const names = readdirSync(folder, { recursive: true })
  .filter(
    (path) => path.endsWith(".out") && (wanted.length === 0 || wanted.some((part) => path.includes(part))),
  )
  .map((path) => path.slice(0, -".out".length));
assert.ok(names.length > 0, "no case matches");

describe("cases", { concurrency: availableParallelism() }, () => {
  for (const name of names.sort()) {
    const path = join(folder, name);
    const part = (ending) => (existsSync(path + ending) ? readFileSync(path + ending, "utf8") : undefined);
    test(name, async () => {
      const [status, stdout, stderr] = await new Promise((resolve) => {
        const options = { cwd: dirname(path), timeout: 120_000, maxBuffer: 1 << 26 };
        const end = (error, ...streams) => resolve([error ? error.code : 0, ...streams]);
        execFile(process.execPath, [command, `${basename(path)}.jl`], options, end).stdin.end(part(".in"));
      });
      assert.equal(status, part(".err") === undefined ? 0 : 1, stderr);
      assert.equal(stdout, part(".out"));
      for (const line of part(".err")?.split("\n") ?? []) assert.ok(stderr.includes(line), stderr);
    });
  }
});
