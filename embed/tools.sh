# shellcheck shell=bash
# For the scripts beside it, which run from the repository's root. JULU_TOOLS says where tools are kept.

tools=${JULU_TOOLS:-$PWD/target/tools}

# Installs conda-forge's packages once, in a folder of their own, and puts that first on the PATH.
use_conda() {
    prefix=$tools/$(echo "$*" | cksum | cut -d' ' -f1)
    if [ ! -f "$prefix/ready" ]; then
        micromamba create -y -q -p "$prefix" -c conda-forge "$@"
        touch "$prefix/ready"
    fi
    export CONDA_PREFIX=$prefix PATH=$prefix/bin:$PATH
    [ ! -d "$prefix/lib/jvm" ] || export JAVA_HOME=$prefix/lib/jvm
}

use_debian() {
    if ! dpkg -s "$@" >/dev/null 2>&1; then
        apt-get update -qq
        DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
    fi
}

use_dart() {
    local version=3.12.1
    use_conda dart-sdk=$version
    # The analyser needs this file, which the package leaves out.
    echo $version > "$prefix/version"
    export DART_SUPPRESS_ANALYTICS=true
    dart pub get --offline --directory embed/dart >/dev/null
}
