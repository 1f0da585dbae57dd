"""How the work of translating a program grows with its length.

Each program runs its code once, so nearly all of its cost is translation. The cost of the same program with
one part is taken off. The status is 1 if a ratio is over the limit.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

RUNS = 3
LIMIT = 12


def lines(count: int, line: Callable[[int], str]) -> str:
    return "".join(line(n) + "\n" for n in range(1, count + 1))


def functions(count: int) -> str:
    return lines(count, lambda n: f"f{n}(x) = x > {n} ? x - {n} : 2x + 1") + lines(count, lambda n: f"f{n}({n})")


def call_chain(count: int) -> str:
    chain = lines(count, lambda n: f"f{n}(x) = x > {n} ? f{n - 1}(x - 1) : f{n - 1}(x + 2)")
    return f"f0(x) = x\n{chain}f{count}(1)"


def statements(count: int) -> str:
    return "x0 = 0\n" + lines(count, lambda n: f"x{n} = x{n - 1} + {n}")


def loops(count: int) -> str:
    return "s = 0\n" + lines(count, lambda n: f"for i in 1:3; global s += i * {n}; end")


def closures(count: int) -> str:
    return "v = [1, 2, 3]\n" + lines(count, lambda n: f"map(x -> x + {n}, v)")


def straight_function(count: int) -> str:
    body = lines(count, lambda n: f"x{n} = x{n - 1} * 0.5 + x{n // 2}")
    return f"function f(x0)\n{body}end\nf(1.0)"


def branching_function(count: int) -> str:
    def part(n: int) -> str:
        branch = f"if x{n - 1} > {n}; x{n} = x{n - 1} - 1 else x{n} = x{n // 2} + 2 end"
        return f"{branch}\nfor i in eachindex(v); x{n} += v[i] end"

    return f"function f(x0, v)\n{lines(count, part)}x{count}\nend\nf(1, [1, 2])"


def long_loop(count: int) -> str:
    body = lines(count, lambda n: f"x{n} = v[i] + {n}; x{n} % 3 == 0 && (s += x{n})")
    return f"function f(v)\ns = 0\nfor i in eachindex(v)\n{body}end\ns\nend\nf([1, 2])"


def elseif_chain(count: int) -> str:
    arms = lines(count, lambda n: f"elseif x == {n}; y = x * {n}")
    return f"function f(x)\nif x == 0; y = 0\n{arms}else y = -1 end\ny\nend\nf(1)"


def array_literal(count: int) -> str:
    return f"v = [{lines(count, lambda n: f'{n}.5,')}]"


def table_literal(count: int) -> str:
    return "f() = Dict(" + lines(count, lambda n: f'"key{n}" => [{n}, 2],') + ")\nf()"


def methods(count: int) -> str:
    return lines(count, lambda n: f"f(::Val{{{n}}}, x) = x + {n}") + lines(count, lambda n: f"f(Val({n}), 1)")


def methods_called_in_turn(count: int) -> str:
    return lines(count, lambda n: f"f(::Val{{{n}}}, x) = x + {n}\nf(Val({n}), 1)")


def structs(count: int) -> str:
    def part(n: int) -> str:
        return f"struct S{n} <: Shape; x::Int; y::Float64 end\narea(s::S{n}) = s.x * s.y\narea(S{n}(1, 2))"

    return "abstract type Shape end\n" + lines(count, part)


SHAPES = {
    functions: 500,
    call_chain: 300,
    statements: 2000,
    loops: 200,
    closures: 40,
    straight_function: 2000,
    branching_function: 100,
    long_loop: 200,
    elseif_chain: 500,
    array_literal: 20000,
    table_literal: 500,
    methods: 300,
    methods_called_in_turn: 300,
    structs: 200,
}


def run(*command: str | Path) -> float:
    _, status, usage = os.wait4(subprocess.Popen(command).pid, 0)
    if status != 0:
        sys.exit("the program failed")
    return usage.ru_utime + usage.ru_stime


def milliseconds(julu: str, path: Path) -> float:
    return 1000 * min(run(julu, path) for _ in range(RUNS))


def million_instructions(julu: str, path: Path) -> float:
    counts = path.with_suffix(".counts")
    options = ["--cache-sim=no", f"--cachegrind-out-file={counts}", f"--log-file={os.devnull}"]
    run("valgrind", "--tool=cachegrind", *options, julu, path)
    return int(counts.read_text().split()[-1]) / 1e6


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--instructions", action="store_true", help="count with Valgrind, in place of CPU time")
    parser.add_argument("julu")
    parser.add_argument("shapes", nargs="*")
    arguments = parser.parse_args()
    measure = million_instructions if arguments.instructions else milliseconds

    def cost(program: str) -> float:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "program.jl")
            path.write_text(program)
            return measure(arguments.julu, path)

    worst = 0.0
    print(f"| shape | parts | {measure.__name__} | with ten times the parts | ratio |\n|---|---|---|---|---|")
    for shape, count in SHAPES.items():
        if arguments.shapes and shape.__name__ not in arguments.shapes:
            continue
        fixed = cost(shape(1))
        short, long = (cost(shape(parts)) - fixed for parts in (count, 10 * count))
        print(f"| {shape.__name__} | {count} | {short:.0f} | {long:.0f} | {long / short:.1f} |", flush=True)
        worst = max(worst, long / short)
    return int(worst > LIMIT)


if __name__ == "__main__":
    sys.exit(main())
