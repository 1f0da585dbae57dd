#!/bin/sh
# Asks Julia seeded questions about types, and checks that julu-types gives the same answers.
#   run.sh [SEED [COUNT]]    the full set: seed 1, 50,000 questions
#   run.sh --record          renews the sample in the crate's tests
# Set JULIA if `julia` is not Julia 1.12.
set -eu
cd "$(dirname "$0")/../../.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

answers=$scratch/answers.tsv
if [ "${1:-}" = --record ]; then
    answers=$PWD/translate/types/tests/data/answers.tsv
    set -- 0 2400
fi

python3 tests/oracle/types/generate.py "${1:-1}" "${2:-50000}" |
    cat - tests/oracle/types/corners.tsv >"$scratch/questions.tsv"
# Julia warns of every unused type variable.
"${JULIA:-julia}" --startup-file=no -O0 tests/oracle/types/answer.jl \
    <"$scratch/questions.tsv" >"$answers" 2>"$scratch/log" || { grep -v '^WARNING' "$scratch/log" >&2; exit 1; }
JULU_TYPE_ANSWERS=$answers cargo test -q -p julu-types --test types agrees_with_julia -- --nocapture
