#!/bin/sh
# Compares Julu, at both optimisation levels, with a real Julia on generated programs:
#   JULIA=julia JULU=target/release/julu tests/oracle/programs/run.sh FIRST_SEED LAST_SEED [FUNCTIONS]
# GENERATOR=generate_loops.jl asks for long loops over arrays.
# Prints the lines that differ, which name their function, and keeps those programs.
set -eu
julu=${JULU:-target/release/julu}
work=$(mktemp -d)
status=0
for seed in $(seq "$1" "$2"); do
    program=$work/$seed.jl
    "$julu" "$(dirname "$0")/${GENERATOR:-generate.jl}" "$seed" "${3:-100}" >"$program"
    "${JULIA:-julia}" --startup-file=no --compile=min "$program" >"$work/expected"
    kept=
    for level in -O0 -O2; do
        "$julu" $level "$program" 2>&1 | diff "$work/expected" - || { echo "$program differs at $level"; kept=1; status=1; }
    done
    [ -n "$kept" ] || rm "$program"
done
exit $status
