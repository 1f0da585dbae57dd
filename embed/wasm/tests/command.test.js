import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

const command = fileURLToPath(new URL("../julu.js", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "julu-"));
after(() => rmSync(folder, { recursive: true }));

function run(program, { args = [], input } = {}) {
  writeFileSync(join(folder, "program.jl"), program);
  const options = { cwd: folder, input, encoding: "utf8" };
  const { stdout, stderr, status } = spawnSync(process.execPath, [command, "program.jl", ...args], options);
  return { stdout, stderr, status };
}

test("a script has its arguments, input, directory and exit status", () => {
  const program = 'atexit(() -> print("!")); print(ARGS, readline(), isfile("program.jl")); exit(3)';
  const outcome = run(program, { args: ["-x"], input: "line\n" });
  assert.deepEqual(outcome, { stdout: '["-x"]linetrue!', stderr: "", status: 3 });
});

test("an error is reported at its line", () => {
  const { stdout, stderr, status } = run('print(1)\nerror("boom")');
  assert.deepEqual([stdout, status], ["1", 1]);
  assert.match(stderr, /^ERROR: .*boom[\s\S]*program\.jl:2/);
});

test("code may nest as deeply as it may natively", () => {
  assert.equal(run(`f(x) = x${" - x".repeat(3000)}; print(f(1))`).stdout, "-2999");
});
