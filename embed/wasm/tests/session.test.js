import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { JuliaError, runFromSource, Session } from "julu";

test("runFromSource gives the output, the value and the error", async () => {
  const result = await runFromSource('println("π ≈ ", 22 // 7); @warn "careful"; [1, 2]');
  assert.equal(result.stdout, "π ≈ 22//7\n");
  assert.match(result.stderr, /Warning: careful/);
  assert.equal(result.value, "2-element Vector{Int64}:\n 1\n 2");
  const failed = await runFromSource("print(1)\nf(x) = sqrt(x)\nf(-1)");
  assert.equal(failed.stdout, "1");
  assert.equal(failed.error.typeName, "DomainError");
  assert.deepEqual(failed.error.span, { file: "In[1]", line: 2 });
  assert.ok(failed.error.trace.some((frame) => frame.function === "f" && frame.line === 2));
});

test("a seed gives Julia's numbers, and no seed gives others each time", async () => {
  assert.equal((await runFromSource("rand()", 42)).value, "0.6293451231426089");
  assert.notEqual((await runFromSource("rand()")).value, (await runFromSource("rand()")).value);
});

test("a syntax error has a column", async () => {
  const { error } = await runFromSource("x = 1\ny = (2 +* 3)");
  assert.deepEqual([error.typeName, error.span], ["ParseError", { file: "In[1]", line: 2, column: 9 }]);
});

test("sessions keep their state, share none, and forget it on a reset", async () => {
  const [one, other] = [await Session.create(), await Session.create()];
  one.register("twice", (x) => 2n * x);
  assert.equal(one.evaluate("x = twice(21)"), "42");
  assert.equal(one.evaluate("x + 1"), "43");
  assert.throws(() => other.evaluate("x"), { typeName: "UndefVarError" });
  await one.reset();
  assert.equal(one.evaluate("(@isdefined(x), twice(2))"), "(false, 4)");
});

test("values cross both ways unchanged", async () => {
  const session = await Session.create();
  session.register("echo", (value) => value);
  session.evaluate("through(x) = echo(x); kind(x) = string(typeof(x))");
  const cases = [
    [null, "Nothing"],
    [true, "Bool"],
    [-(2n ** 63n), "Int64"],
    [2n ** 62n + 12345n, "Int64"],
    [-0, "Float64"],
    [Number.NaN, "Float64"],
    ["\ufeffa\0😀", "String"],
    [BigInt64Array.of(1n, -(2n ** 55n) - 1n), "Vector{Int64}"],
    [Float64Array.of(0.5, Infinity), "Vector{Float64}"],
    [["a", ""], "Vector{String}"],
  ];
  for (const [value, type] of cases) {
    assert.deepEqual([session.call("through", value), session.call("kind", value)], [value, type]);
  }
  assert.equal(session.call("sum", Array(200_000).fill(0.5)), 100_000);
  assert.equal(session.call("length", Array(200_000).fill("a")), 200_000n);
  assert.throws(() => session.call("kind", 2n ** 63n), RangeError);
  for (const value of [{}, [1, "a"], new Uint8Array(1)])
    assert.throws(() => session.call("kind", value), TypeError);
});

test("a host's exceptions reach Julia or the caller, and the session goes on", async () => {
  const fault = new Error("no room");
  const session = await Session.create({ onOutput: () => assert.fail(fault) });
  session.register("refuse", () => assert.fail(fault));
  session.register("reenter", () => session.evaluate("1"));
  assert.equal(session.evaluate("try refuse() catch e; e.msg end"), '"no room"');
  assert.throws(() => session.evaluate("reenter()"), /its own callbacks/);
  assert.throws(() => session.evaluate("while true print(1) end"), fault);
  assert.equal(session.evaluate("1 + 1"), "2");
});

test("a character that is printed byte by byte arrives whole", async () => {
  assert.equal((await runFromSource('foreach(b -> write(stdout, b), codeunits("😀"))')).stdout, "😀");
});

test("a signal stops a loop or a sleep, and variables stay", async () => {
  const session = await Session.create();
  for (const code of ["kept = 7; while true end", "sleep(1000)"]) {
    const running = session.evaluateAsync(code, { signal: AbortSignal.timeout(200) });
    assert.throws(() => session.evaluate("1"), /still evaluating/);
    await assert.rejects(running, { kind: "cancelled" });
    assert.equal(session.evaluate("kept"), "7");
  }
});

test("limits end code that no catch can save", async () => {
  const timed = await Session.create({ limits: { time: 300 } });
  const loops = [
    "while true try while true end catch end end",
    "macro m() while true end end; @m",
    "sleep(1000)",
  ];
  for (const code of loops) assert.throws(() => timed.evaluate(code), { kind: "timeLimit" });
  const noisy = await runFromSource('while true print("ab") end', 0, { limits: { output: 5 } });
  assert.deepEqual([noisy.stdout, noisy.error.kind], ["ababa", "outputLimit"]);
  const greedy = await runFromSource("zeros(10^7)", 0, { limits: { memory: 50e6 } });
  assert.equal(greedy.error.typeName, "OutOfMemoryError");
  await assert.rejects(Session.create({ limits: { time: -1 } }), RangeError);
});

test("runaway recursion and deep nesting are ordinary errors", async () => {
  const session = await Session.create();
  assert.throws(() => session.evaluate("f(n) = f(n + 1) + 1; f(1)"), {
    kind: "error",
    typeName: "StackOverflowError",
  });
  const deep = [
    `${"(".repeat(3000)}1${")".repeat(3000)}`,
    `1${" - 1".repeat(9000)}`,
    "eval(foldl((tree, _) -> :(-$tree), 1:9000; init = 1))",
    "macro again() :(@again) end; @again",
    "foldl((T, _) -> Vector{T}, 1:9000; init = Int)",
  ];
  for (const code of deep)
    assert.throws(() => session.evaluate(code), { kind: "error", message: /more than|too large/ });
  const chain = Array.from({ length: 600 }, (_, n) => `g${n + 1}(x) = g${n}(x) + 1`).join("\n");
  assert.equal(session.evaluate(`g0(x) = x\n${chain}\ng600(0)`), "600");
});

test("completion and incomplete input", async () => {
  const session = await Session.create();
  session.evaluate("velocity = 1");
  assert.deepEqual(session.complete("😀 + veloc"), { start: 5, candidates: ["velocity"] });
  assert.deepEqual(session.complete("\\alpha"), { start: 0, candidates: ["α"] });
  assert.deepEqual(
    ["if true", "1 + 1"].map((code) => session.isComplete(code)),
    [false, true],
  );
});

test("files, input and the environment are there only when granted", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "julu-"));
  context.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "in.txt"), "real");
  const bare = await Session.create();
  assert.throws(() => bare.evaluate('write("a.txt", "x")'), JuliaError);
  assert.equal(bare.evaluate('(haskey(ENV, "PATH"), readline())'), '(false, "")');

  const inMemory = await Session.create({ files: true, input: "one\n", environment: { NAME: "two" } });
  inMemory.files.write("three.jl", '"three"');
  inMemory.evaluate('write("out.txt", join([readline(), ENV["NAME"], include("three.jl")], " "))');
  assert.equal(new TextDecoder().decode(inMemory.files.read("out.txt")), "one two three");
  assert.equal(inMemory.evaluate(`isfile("${folder}/in.txt")`), "false");
  assert.throws(() => inMemory.evaluate('read("none")'), /No such file or directory/);

  const mounted = await Session.create({ mounts: { "/data": folder } });
  mounted.evaluate('write("/data/out.txt", uppercase(read("/data/in.txt", String)))');
  assert.equal(readFileSync(join(folder, "out.txt"), "utf8"), "REAL");
});

test("plots, packages and deferred natives load on demand", async () => {
  const { artifacts } = await runFromSource("using Plots; plot([3, 1, 2])");
  assert.equal(artifacts[0].mime, "application/vnd.plotly+json");
  assert.deepEqual(JSON.parse(new TextDecoder().decode(artifacts[0].data)).data[0].y, [3, 1, 2]);

  const session = await Session.create({ files: true });
  session.evaluate('using Plots; plot(1:2, title = "a"); savefig("p.png"); savefig("p.html")');
  assert.equal(Buffer.from(session.files.read("p.png")).toString("latin1", 1, 4), "PNG");
  assert.ok(session.files.read("p.html").length > 1e6);
  assert.equal(session.evaluate("using Primes; nextprime(big(10)^20)"), "100000000000000000039");
  assert.equal(session.evaluate("using LinearAlgebra; round(det(Matrix(2.0I, 40, 40) .+ 1) / 2^39)"), "42.0");
  assert.throws(() => session.evaluate("using Nowhere"), /Nowhere/);
});

test("the Luau of the program's functions can be had", async () => {
  const functions = [];
  await runFromSource("square(x) = x * x; square(1.5)", 0, { onLuau: (code) => functions.push(code) });
  assert.match(functions.join(""), /square\(x::Float64\)[\s\S]*x \* x/);
});
