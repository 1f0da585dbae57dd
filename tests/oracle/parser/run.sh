#!/bin/sh
# Compares our trees with Meta.parseall's on every .jl file that Julia installs, or on those in the directories given.
# JULIA names the reference Julia. Its trees are cached, so it runs once for each set of directories.
set -eu

here=$(cd "$(dirname "$0")" && pwd)
julia=${JULIA:-julia}
key=$({ "$julia" --version; echo "$@"; cat "$here/sexpr.jl" "$here/dump.jl"; } | cksum | cut -d' ' -f1)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/julu-parser-oracle/$key

if [ ! -d "$cache" ]; then
    "$julia" --startup-file=no "$here/dump.jl" "$cache.partial" "$@"
    mv "$cache.partial" "$cache"
fi
cd "$here"
exec cargo run --quiet --release -p julu-syntax --example compare_trees -- "$cache"
