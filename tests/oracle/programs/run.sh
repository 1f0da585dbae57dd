#!/bin/sh
# Compares Julu, at both optimisation levels, with a real Julia on generated programs:
#   JULIA=julia JULU=target/release/julu tests/oracle/programs/run.sh FIRST_SEED LAST_SEED [PROGRAMS_PER_SEED]
# Seeds take the generators in turn, unless GENERATOR names one, such as generate_loops.jl.
# CACHE names a folder that keeps Julia's output, so that the same seeds need no Julia again.
# Prints the lines that differ, and the command that shrinks their file.
set -eu
here=$(dirname "$0")
julia=${JULIA:-julia}
julu=${JULU:-target/release/julu}
first=$1 last=$2 count=${3:-100}
work=$(mktemp -d)
cache=${CACHE:-$work}
mkdir -p "$cache"

generator_for() {
    turn=$1
    set -- "$here"/generate*.jl
    shift $((turn % $#))
    basename "$1"
}

compared=0 differing=0
for seed in $(seq "$first" "$last"); do
    generator=${GENERATOR:-$(LC_ALL=C generator_for "$seed")}
    program=$work/$seed-$generator
    "$julu" "$here/$generator" "$seed" "$count" >"$program"

    # Julia interprets these sooner than it compiles them, but for the parts of Base that long loops use.
    case $generator in
        generate_loops.jl) reference="$julia --startup-file=no -O0 -L $here/interpret_main.jl" ;;
        *) reference="$julia --startup-file=no -O0 --compile=min" ;;
    esac
    expected=$cache/$(cksum <"$program" | tr ' ' -).out
    if [ ! -f "$expected" ]; then
        $reference "$program" >"$expected.part"
        mv "$expected.part" "$expected"
    fi

    agreed=true
    for level in -O0 -O2; do
        { "$julu" --timeout $((10 + count)) $level "$program" 2>&1 || echo "status $?"; } | diff -a "$expected" - && continue
        echo "To shrink: $julia $here/shrink.jl $program '$reference' '$julu $level'"
        agreed=false
    done
    if $agreed; then rm "$program"; else differing=$((differing + 1)); fi
    compared=$((compared + count))
done

[ $differing -gt 0 ] || rm -r "$work"
echo "Compared $compared programs. Seeds that differ: $differing."
[ $differing -eq 0 ]
