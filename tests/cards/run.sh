#!/usr/bin/env bash
# Runs the GPU tests as older cards would, on a GPU that is at least as new. Each card's modules go into build/card-NN.
# Usage: run.sh [75] [80] [86]     a T4, an A100 and an RTX 3090; all three by default
set -euo pipefail
# shellcheck source=packaging/common.sh
source "$(dirname "$(realpath "$0")")/../../packaging/common.sh"
cd "$root"

cards=("$@")
((${#cards[@]})) || cards=(75 80 86)
for card in "${cards[@]}"; do
  [[ $card =~ ^(75|80|86)$ ]] || { echo "Usage: run.sh [75] [80] [86]" >&2 && exit 2; }
done

locked packaging/setup.sh --tests
read -ra options < <(grep -o ' -D.*' build/release/setup-options)
[[ ${options[*]} == *TRAINYARD_CUDA=ON* ]] || { echo "run.sh: this needs the CUDA Toolkit." >&2 && exit 1; }
build release

failed=()
for card in "${cards[@]}"; do
  # The driver compiles the PTX for the real GPU. Making the card's machine code as well shows that the kernels fit it.
  locked cmake --preset release -B "build/card-$card" "${options[@]}" -DTRAINYARD_DESKTOP=OFF \
    "-DTRAINYARD_TEST_CARD=$card" "-DCMAKE_CUDA_ARCHITECTURES=$card"
  build "card-$card" check_card
  export TRAINYARD_MODULES=$root/build/card-$card/bin
  "$TRAINYARD_MODULES/check_card" && ctest --test-dir build/release -R _gpu_ --output-on-failure --no-tests=error ||
    failed+=("$card")
done

for card in "${failed[@]}"; do echo "Failed: as a card of capability $card" >&2; done
((${#failed[@]} == 0))
