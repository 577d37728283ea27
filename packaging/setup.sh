#!/usr/bin/env bash
# Installs what is missing on Debian 12, Debian 13 or Ubuntu 24.04, and configures build/release.
# Usage: setup.sh [--tests|--full|--package]
# --tests adds the linters and the tests' Python packages, and --full the fuzzer too. --package adds what package.sh needs.
# CUDACXX names the nvcc, or is "none". CUDAHOSTCXX names its g++, and CUDAARCHS the GPUs to build for.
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
oldest_gpu=75
# The code for 8.0 serves every 8.x card, and the driver compiles the PTX for 9.0 for later ones.
every_gpu="75-real;80-real;90"
stamp=build/release/setup-options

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
  build/venv/bin/python -m pip install --quiet --disable-pip-version-check --only-binary :all: --require-hashes "$@"
}

install_test_python() {
  cmp -s packaging/test-requirements.txt build/venv/requirements.txt && return
  echo "Installing the tests' Python packages into build/venv"
  pip_install -r packaging/test-requirements.txt
  cp packaging/test-requirements.txt build/venv/requirements.txt
}

# install_wheel NAME FOLDER: unpacks the wheel that wheels.txt pins. What the folder held stays until it has arrived.
install_wheel() {
  local pinned folder=build/deps/$2
  pinned=$(sed -z 's/\\\n//g' packaging/wheels.txt | grep "^$1==") || fail "packaging/wheels.txt lacks $1."
  [[ -f $folder/wheel && $(<"$folder/wheel") == "${pinned%% *}" ]] && return
  echo "Installing ${pinned%% *} into build/deps"
  rm -rf "$folder.partial"
  pip_install --no-deps --no-compile --target "$folder.partial" -r /dev/stdin <<<"$pinned" || return
  echo "${pinned%% *}" >"$folder.partial/wheel"
  # CMake must look again for headers that it did not find.
  [[ -d $folder ]] || rm -f "$stamp"
  rm -rf "$folder"
  mv "$folder.partial" "$folder"
}

# go_without WHAT FOLDER CONSEQUENCE: the program is built without a library that could not be fetched. The tests are not.
go_without() {
  if [[ -d build/deps/$2 ]]; then
    echo "$1 could not be fetched, so the one in build/deps/$2 stays. The next set-up tries again."
  elif $tests; then
    fail "$1 could not be fetched, and the tests need it."
  else
    echo "$1 could not be fetched, so this build $3. The next set-up tries again."
  fi
}

install_nvml_header() {
  local folder
  for folder in "${nvcc:+$(dirname "$(realpath "$nvcc")")/../include}" /usr/include; do
    [[ -f $folder/nvml.h ]] && return
  done
  install_wheel nvidia-nvml-dev nvml || go_without nvml.h nvml "reports no GPU's memory, load or temperature"
}

# Its makers' build with CUDA is large. It serves the CPU as well, so it is never replaced by the small one.
install_xgboost() {
  local wheel=xgboost-cpu
  if $for_gpus || grep -qs '^xgboost==' build/deps/xgboost/wheel; then wheel=xgboost; fi
  install_wheel $wheel xgboost || go_without "XGBoost ($wheel)" xgboost "trains no trees"
}

# try_nvcc NVCC HOST_COMPILER: compiles a little C++20 with the headers that the kernels need, and prints any complaint.
try_nvcc() {
  printf '#include <%s>\n' algorithm cmath memory span string cublasLt.h cuda_bf16.h curand_kernel.h >build/trial.cu
  echo '__global__ void trial(float* to) { *to = sqrtf(*to); }' >>build/trial.cu
  "$1" -ccbin "$2" -std=c++20 -arch=sm_$oldest_gpu -c build/trial.cu -o build/trial.o 2>&1
}

# find_host_compiler NVCC VERSION: prints a g++ that works with it, or says why there is none. The answer is kept.
find_host_compiler() {
  local hosts=(g++ g++-13 g++-12) known=build/deps/host-compiler question host complaint=
  [[ -z ${CUDAHOSTCXX:-} ]] || hosts=("$CUDAHOSTCXX")
  question="$1 $2 ${hosts[0]} $(g++ -dumpfullversion)"
  host=$(grep -sF "$question" $known | cut -f2) && [[ -x $host ]] && echo "$host" && return
  for host in "${hosts[@]}"; do
    # CUDA 12.0 to 12.3 refuse g++ 13, and those up to 12.6 refuse g++ 14.
    if [[ $host == g++-12 && $complaint == *"unsupported GNU version"* ]]; then (install_packages g++-12 >&2) || true; fi
    host=$(command -v "$host") || continue
    complaint=$(try_nvcc "$1" "$host") || continue
    printf '%s\t%s\n' "$question" "$host" >$known
    echo "$host"
    return
  done
  echo "$1, of CUDA $2, cannot compile here: $(grep -m1 -i error <<<"$complaint" || echo "${complaint:-${hosts[0]} is missing.}")" >&2
  echo "Install a later CUDA Toolkit and name its nvcc in CUDACXX, or name a g++ that this one takes in CUDAHOSTCXX." >&2
  return 1
}

# Sets nvcc and host_compiler to a CUDA compiler of version 12 or later and a g++ that work together, or to nothing.
find_cuda() {
  local toolkits=(nvcc /usr/local/cuda/bin/nvcc)
  [[ -z ${CUDACXX:-} ]] || toolkits=("$CUDACXX")
  mkdir -p build/deps
  for nvcc in "${toolkits[@]}"; do
    nvcc=$(command -v "$nvcc") || continue
    [[ $("$nvcc" --version) =~ release\ (([0-9]+)\.[0-9]+) ]] || continue
    if ((BASH_REMATCH[2] >= 12)) && host_compiler=$(find_host_compiler "$nvcc" "${BASH_REMATCH[1]}"); then return; fi
  done
  nvcc=
}

# Prints this machine's GPUs as CMake names them, or nothing. One that the compiler does not know gets the latest PTX.
present_architectures() {
  local gpu known
  for gpu in $(nvidia-smi --query-gpu=compute_cap --format=csv,noheader 2>/dev/null | tr -d . | grep -xE '[0-9]+'); do
    ((gpu >= oldest_gpu)) || continue
    known=$("$nvcc" --list-gpu-code | sed -nE 's/^sm_([0-9]+)$/\1/p' | sort -n | awk -v gpu="$gpu" '$1 <= gpu' | tail -n 1)
    if ((known == gpu)); then echo "$gpu-real"; else echo "$known-virtual"; fi
  done | sort -u | paste -sd ';'
}

# With no GPU in sight, as on a cluster's login node, the build is for every GPU, and stays so on the nodes that share its
# folder. Tests then run on no GPU, so for them alone one architecture is enough.
choose_architectures() {
  for_gpus=true
  architectures=${CUDAARCHS:-}
  [[ $architectures ]] && return
  grep -qsF "=$every_gpu" "$stamp" || architectures=$(present_architectures)
  [[ $architectures ]] && return
  if [[ $purpose == run ]] || grep -qsF "=$every_gpu" "$stamp"; then
    architectures=$every_gpu
  else
    architectures=90-real for_gpus=false
  fi
}

configure() {
  local options=(-DTRAINYARD_CUDA=OFF)
  if [[ $nvcc ]]; then
    options=(-DTRAINYARD_CUDA=ON "-DCMAKE_CUDA_COMPILER=$nvcc" "-DCMAKE_CUDA_ARCHITECTURES=$architectures")
    [[ $host_compiler == "$(command -v g++)" ]] || options+=("-DCMAKE_CUDA_HOST_COMPILER=$host_compiler")
  fi
  # A warning that is new in a later compiler must not keep anyone from running the program.
  [[ $(g++ -dumpversion) == 12 ]] || options+=(-DTRAINYARD_WERROR=OFF)

  local wanted="$PWD ${options[*]}"
  [[ -f $stamp && $(<"$stamp") == "$wanted" ]] && return
  rm -f "$stamp"
  cmake --fresh --preset release "${options[@]}"
  echo "$wanted" >"$stamp"
  if [[ -z $nvcc ]]; then
    echo "No CUDA Toolkit 12 or later was found that works here, so this build trains on the CPU only."
  elif [[ $architectures == "$every_gpu" ]]; then
    echo "No GPU is in sight, so this build is for all of them. CUDAARCHS=80, say, would be quicker to compile."
  fi
}

case "$*" in
  "") purpose=run tests=false ;;
  --tests) purpose=test tests=true packages+=("${test_packages[@]}") ;;
  --full)
    purpose=test tests=true
    packages+=("${test_packages[@]}" clang-19 libclang-rt-19-dev libomp-19-dev openssh-server slurm-wlm slurm-client munge)
    ;;
  --package) purpose=package tests=false packages+=("${package_tools[@]}") ;;
  *) echo "Usage: setup.sh [--tests|--full|--package]" >&2 && exit 2 ;;
esac

exec >&2
install_packages "${packages[@]}"
find_cuda
for_gpus=false
[[ -z $nvcc ]] || choose_architectures
if $tests; then install_test_python; fi
if $tests || [[ $nvcc ]]; then install_nvml_header; fi
if [[ $nvcc ]]; then
  install_wheel nvidia-cudnn-frontend cudnn-frontend ||
    go_without cudnn-frontend cudnn-frontend "trains networks on the CPU only"
fi
cmake -P cmake/FetchDuckDB.cmake || go_without DuckDB duckdb "reads no tables"
install_xgboost
if [[ $purpose == package ]]; then
  # A package lacks nothing, and what it carries does not depend on the GPUs of the machine that makes it.
  cmake -P cmake/FetchDuckDB.cmake
  pip_install -r packaging/package-requirements.txt
  install_wheel xgboost-cpu xgboost-cpu
  [[ -z $nvcc ]] || install_wheel xgboost xgboost-cuda
fi
configure
