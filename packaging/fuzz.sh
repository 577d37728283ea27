#!/usr/bin/env bash
# Fuzzes the parsers under ASan and UBSan, a target on each core. Inputs, logs and findings stay in build/fuzz/TARGET.
# Usage: fuzz.sh [SECONDS [TARGET...]]     ten minutes for every target by default
set -euo pipefail
# shellcheck source=packaging/common.sh
source "$(dirname "$(realpath "$0")")/common.sh"
cd "$root"

seconds=${1:-600}
[[ $seconds =~ ^[1-9][0-9]*$ ]] || { echo "Usage: fuzz.sh [SECONDS [TARGET...]]" >&2 && exit 2; }
locked packaging/setup.sh --full
locked cmake --preset dev -B build/fuzz -DCMAKE_CXX_COMPILER=clang++-19 -DTRAINYARD_DESKTOP=OFF -DTRAINYARD_WERROR=OFF \
  -DCMAKE_UNITY_BUILD=ON "-DCMAKE_CXX_FLAGS=-O1 -w -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all"
build fuzz fuzz

# Each input is written to a file, so this is in memory.
scratch=$(mktemp -d -p /dev/shm)
trap 'rm -rf "$scratch"' EXIT

fuzz() {
  local folder=build/fuzz/$1
  mkdir -p "$folder/corpus" "$scratch/$1"
  if TRAINYARD_FUZZ_TARGET=$1 TRAINYARD_FUZZ_SCRATCH=$scratch/$1 TRAINYARD_FUZZ_CORPUS=$folder/corpus \
    build/fuzz/bin/fuzz "$folder/corpus" -max_total_time="$seconds" -timeout=30 -max_len=20000 \
    -artifact_prefix="$folder/" &>"$folder/log"; then
    echo "$1: $(tail -n 1 "$folder/log")"
  else
    echo "$1: FAILED, see $folder/log"
    return 1
  fi
}
export -f fuzz
export scratch seconds

targets=("${@:2}")
((${#targets[@]})) || mapfile -t targets < <(TRAINYARD_FUZZ_SCRATCH=$scratch build/fuzz/bin/fuzz)
((${#targets[@]}))
# shellcheck disable=SC2016
printf '%s\n' "${targets[@]}" | xargs -P "$(nproc)" -I{} bash -c 'fuzz "$1"' _ {}
