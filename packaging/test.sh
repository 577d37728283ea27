#!/usr/bin/env bash
# Installs what is missing, builds into build/release, and runs the linters and the tests.
# Usage: test.sh [--full]     --full adds the slow tests, the sanitizers, brief fuzzing, and memcheck on a GPU
set -euo pipefail
# shellcheck source=packaging/common.sh
source "$(dirname "$(realpath "$0")")/common.sh"
cd "$root"

case "$*" in
  "") full=false ;;
  --full) full=true ;;
  *) echo "Usage: test.sh [--full]" >&2 && exit 2 ;;
esac

# On a login node, no test may submit a job.
export TRAINYARD_SLURM=off
failed=()

# run_tests FOLDER: CTest hides the output of a program that passed, so the skipped rows and their reasons follow.
run_tests() {
  ctest --test-dir "build/$1" --output-on-failure --no-tests=error || failed+=("the tests in build/$1")
  grep -h '^SKIP ' "build/$1/Testing/Temporary/LastTest.log" | awk '!seen[$0]++' || true
}

# run_sanitized FOLDER SANITIZERS
run_sanitized() {
  locked cmake --preset dev -B "build/$1" -DTRAINYARD_DESKTOP=OFF -DTRAINYARD_WERROR=OFF -DCMAKE_UNITY_BUILD=ON \
    "-DCMAKE_CXX_FLAGS=-O1 -fsanitize=$2 -fno-sanitize-recover=all -fno-omit-frame-pointer"
  build "$1"
  run_tests "$1"
}

locked packaging/setup.sh --tests
build release
packaging/lint.sh || failed+=("the linters")

if $full; then
  # GCC 12's ASan misjudges the size of a loaded library's thread-local block, and its leak check then crashes.
  ASAN_OPTIONS=intercept_tls_get_addr=0 UBSAN_OPTIONS=print_stacktrace=1 run_sanitized sanitize address,undefined
  # TSan cannot see into OpenMP, so libraries get one thread. It takes a test that has started a program for the child.
  OMP_THREAD_LIMIT=1 OMP_NUM_THREADS=1 \
    TSAN_OPTIONS="suppressions=$root/tests/support/tsan.supp die_after_fork=0 atexit_sleep_ms=0" \
    run_sanitized threads thread
  packaging/fuzz.sh 20 || failed+=("the fuzzer")
  export TRAINYARD_FULL_TESTS=1
  if nvidia-smi --list-gpus &>/dev/null && command -v compute-sanitizer >/dev/null; then
    TRAINYARD_TEST_DEVICE=gpu compute-sanitizer --tool memcheck --error-exitcode 1 \
      build/release/bin/test_graph TrainerTest dead_ends_stay_finite || failed+=("memcheck")
    TRAINYARD_TEST_DEVICE=gpu compute-sanitizer --tool memcheck --error-exitcode 1 \
      build/release/bin/test_network NetworkTrainerTest || failed+=("memcheck")
  else
    echo "SKIP   : memcheck needs a GPU and compute-sanitizer"
  fi
fi
run_tests release

for part in "${failed[@]}"; do echo "Failed: $part" >&2; done
((${#failed[@]} == 0))
