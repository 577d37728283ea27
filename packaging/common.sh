# shellcheck shell=bash
# Shared by run.sh, test.sh and lint.sh.
root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/..")

# build FOLDER [TARGET...]: builds in build/FOLDER.
build() {
  local folder=$1
  shift
  # With a base folder, ccache serves every checkout from the same entries.
  CCACHE_BASEDIR=${CCACHE_BASEDIR:-$root} locked \
    cmake --build "$root/build/$folder" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" ${1:+--target} "$@"
}

# locked COMMAND...: scripts started at the same time take turns with build/. Leaves stdin and stdout to the caller.
locked() {
  mkdir -p "$root/build"
  flock --close "$root/build/.lock" "$@" </dev/null >&2
}
