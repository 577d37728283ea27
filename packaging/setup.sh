#!/usr/bin/env bash
# Installs what is missing on Debian 12 or Ubuntu 24.04, and configures build/release.
# Usage: setup.sh [--tests|--full|--package]
# --tests adds the linters and the tests' Python packages, and --full the fuzzer too. --package adds what package.sh needs.
set -euo pipefail
cd "$(dirname "$(realpath "$0")")/.."

packages=(
  g++ cmake pkg-config ninja-build ccache python3-venv
  qt6-base-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-svg-dev qt6-qpa-plugins
  libqcustomplot-dev libqcustomplot2.1-qt6 libgl-dev fonts-dejavu-core
  libprotobuf-dev protobuf-compiler libsqlite3-dev libspdlog-dev libfmt-dev libcli11-dev libxxhash-dev
  libfast-float-dev libhwy-dev libexpat1-dev zlib1g-dev nlohmann-json3-dev libutfcpp-dev libarchive-dev
  libutf8proc-dev libpcre2-dev libcurl4-openssl-dev ca-certificates nettle-dev libdnnl-dev
  liblmdb-dev libleveldb-dev libturbojpeg0-dev libpng-dev libwebp-dev libtiff-dev libgif-dev libstb-dev
  libsimdjson-dev
  libonnx-dev libopenmpi-dev openmpi-bin libyaml-cpp-dev
)
test_packages=(clang-tidy-19 clang-format-19 shellcheck iproute2 procps)
package_tools=(dpkg-dev file zstd desktop-file-utils appstream man-db qt6-translations-l10n)
nvml_wheel=nvidia-nvml-dev==13.0.87
xgboost_version=3.2.0
oldest_gpu=75

fail() {
  echo "setup.sh: $*" >&2
  exit 1
}

install_packages() {
  command -v dpkg-query >/dev/null || fail "this is not Debian or Ubuntu. Install the like of these, then use CMake: $*"
  local present package missing=() as_root=()
  # A package that was renamed, as for 64-bit time, still provides its old name.
  present=$(dpkg-query -W -f='${db:Status-Status} ${Package} ${Provides}\n' | sed -n 's/^installed//p' | tr ',\n' '  ')
  for package in "$@"; do
    [[ $present == *" $package "* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  if ((EUID != 0)); then
    command -v sudo >/dev/null || fail "packages are missing. As root, run: apt-get install ${missing[*]}"
    as_root=(sudo)
  fi
  echo "Installing ${missing[*]}"
  "${as_root[@]}" apt-get -q update
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get -q -y -o DPkg::Lock::Timeout=600 install --no-install-recommends "${missing[@]}"
}

pip_install() {
  [[ -x build/venv/bin/pip ]] || /usr/bin/python3 -m venv build/venv
  build/venv/bin/python -m pip install --quiet --disable-pip-version-check --only-binary :all: "$@"
}

install_test_python() {
  cmp -s packaging/test-requirements.txt build/venv/requirements.txt && return
  echo "Installing the tests' Python packages into build/venv"
  pip_install -r packaging/test-requirements.txt
  cp packaging/test-requirements.txt build/venv/requirements.txt
}

install_nvml_header() {
  local folder
  for folder in "${nvcc:+$(dirname "$(realpath "$nvcc")")/../include}" /usr/include build/deps/nvml/nvidia/cu13/include; do
    [[ -f $folder/nvml.h ]] && return
  done
  echo "Installing nvml.h into build/deps"
  pip_install --no-deps --upgrade --target build/deps/nvml "$nvml_wheel"
  rm -f build/release/setup-options
}

# Only networks on a GPU need it.
install_cudnn_frontend() {
  local folder=build/deps/cudnn-frontend pinned=packaging/cudnn-frontend.txt
  cmp -s $pinned $folder/pinned.txt && return
  echo "Installing cudnn-frontend into build/deps"
  rm -rf $folder build/release/setup-options
  pip_install --no-deps --no-compile --require-hashes -r $pinned --target $folder \
    --platform manylinux_2_28_x86_64 --python-version 3.11 && cp $pinned $folder/pinned.txt && return
  if $tests; then fail "cudnn-frontend could not be fetched, and the GPU module for networks needs it."; fi
  echo "cudnn-frontend could not be fetched, so this build trains networks on the CPU only. The next set-up tries again."
}

# Only tables need it, so the program is built without it if need be. The tests are not.
install_duckdb() {
  cmake -P cmake/FetchDuckDB.cmake && return
  if $tests; then fail "DuckDB could not be fetched, and the tests of tables need it."; fi
  echo "DuckDB could not be fetched, so this build reads no tables. The next set-up tries again."
}

# install_wheel WHEEL FOLDER
install_wheel() {
  [[ -f $2/wheel && $(<"$2/wheel") == "$1" ]] && return
  echo "Installing $1 into build/deps"
  rm -rf "$2"
  pip_install --no-deps --no-compile --target "$2" "$1" && echo "$1" >"$2/wheel"
}

# Its makers' own build: with CUDA where there is a GPU, else the small one. Only trees need it.
install_xgboost() {
  local wheel=xgboost-cpu
  if nvidia-smi --list-gpus &>/dev/null; then wheel=xgboost; fi
  install_wheel "$wheel==$xgboost_version" build/deps/xgboost && return
  if $tests; then fail "XGBoost could not be fetched, and the tests of trees need it."; fi
  echo "XGBoost could not be fetched, so this build trains no trees. The next set-up tries again."
}

# Prints the path of a CUDA compiler of version 12 or later, or nothing.
find_nvcc() {
  local candidate
  for candidate in "${CUDACXX:-}" "$(command -v nvcc)" /usr/local/cuda/bin/nvcc; do
    if [[ -x $candidate && $("$candidate" --version) =~ release\ ([0-9]+) ]] && ((BASH_REMATCH[1] >= 12)); then
      echo "$candidate"
      return
    fi
  done
}

# Prints this machine's GPUs as CMake names them, or nothing. One that is newer than the compiler gets PTX.
gpu_architectures() {
  local gpu
  for gpu in $(nvidia-smi --query-gpu=compute_cap --format=csv,noheader 2>/dev/null | tr -d . | grep -xE '[0-9]+'); do
    ((gpu >= oldest_gpu)) || continue
    if grep -qx "sm_$gpu" <<<"$("$nvcc" --list-gpu-code)"; then echo "$gpu-real"; else echo "$oldest_gpu-virtual"; fi
  done | sort -u | paste -sd ';'
}

configure() {
  local architectures options=(-DTRAINYARD_CUDA=OFF)
  if [[ $nvcc ]]; then
    options=(-DTRAINYARD_CUDA=ON "-DCMAKE_CUDA_COMPILER=$nvcc")
    architectures=${CUDAARCHS:-$(gpu_architectures)}
    [[ -z $architectures ]] || options+=("-DCMAKE_CUDA_ARCHITECTURES=$architectures")
  fi
  # A warning that is new in a later compiler must not keep anyone from running the program.
  [[ $(g++ -dumpversion) == 12 ]] || options+=(-DTRAINYARD_WERROR=OFF)

  local stamp=build/release/setup-options wanted="$PWD ${options[*]}"
  [[ -f $stamp && $(<"$stamp") == "$wanted" ]] && return
  [[ $nvcc ]] || echo "No CUDA Toolkit 12 or later was found, so this build trains on the CPU only."
  rm -f "$stamp"
  cmake --fresh --preset release "${options[@]}"
  echo "$wanted" >"$stamp"
}

case "$*" in
  "") tests=false ;;
  --tests) tests=true packages+=("${test_packages[@]}") ;;
  --full) tests=true packages+=("${test_packages[@]}" clang-19 libclang-rt-19-dev libomp-19-dev openssh-server slurm-wlm slurm-client munge) ;;
  --package) tests=false packages+=("${package_tools[@]}") ;;
  *) echo "Usage: setup.sh [--tests|--full|--package]" >&2 && exit 2 ;;
esac

exec >&2
install_packages "${packages[@]}"
nvcc=$(find_nvcc)
if $tests; then install_test_python; fi
if $tests || [[ $nvcc ]]; then install_nvml_header; fi
[[ -z $nvcc ]] || install_cudnn_frontend
install_duckdb
install_xgboost
if [[ $* == --package ]]; then
  # A package lacks nothing, and what it carries does not depend on the GPUs of the machine that makes it.
  cmake -P cmake/FetchDuckDB.cmake
  pip_install hatchling==1.33.0 wheel==0.48.0
  install_wheel "xgboost-cpu==$xgboost_version" build/deps/xgboost-cpu
  [[ -z $nvcc ]] || install_wheel "xgboost==$xgboost_version" build/deps/xgboost-cuda
fi
configure
