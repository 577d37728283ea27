#!/usr/bin/env bash
# Makes the wheel from app/python and an installed Trainyard, which it leaves as it is. package.sh calls it.
# Usage: make-wheel.sh PREFIX FOLDER     the programs in PREFIX must be linked with --disable-new-dtags
set -euo pipefail
# shellcheck source=packaging/common.sh
source "$(dirname "$(realpath "$0")")/common.sh"
(($# == 2)) || { echo "Usage: make-wheel.sh PREFIX FOLDER" >&2 && exit 2; }
umask 022

fail() {
  echo "make-wheel.sh: $*" >&2
  exit 1
}

[[ $(readelf -d "$1/lib/trainyard/trainyard-cli") == *"(RPATH)"* ]] ||
  fail "link with -Wl,--disable-new-dtags, or the wheel's libraries cannot find each other."

work=$(mktemp -d -p "$root/build")
trap 'rm -rf "$work"' EXIT
cp -r "$root"/app/python/{pyproject.toml,trainyard} "$work"
prefix=$work/trainyard/program
home=$prefix/lib/trainyard
mkdir -p "$prefix"/{lib,share/doc}
cp -a "$1/lib/trainyard" "$prefix/lib"
cp -a "$1/share/doc/trainyard" "$prefix/share/doc"
rm -rf "${home:?}"/{trainyard,translations,qt,qt.conf,system} "$prefix"/share/doc/trainyard/{docs/*.png,third-party/system}
"$root/packaging/make-portable.sh" "$prefix"

# A wheel has no links. XGBoost's library looks for those that came with it two folders up.
mv -f "$home/xgboost/lib/libxgboost.so" "$home"
rm -r "$home/xgboost"
mv "$home"/xgboost*.libs "$prefix"
! find "$prefix" -type l | grep . || fail "these are links, which a wheel cannot hold."

case $(find "$home" -name 'trainyard-*.so' -exec readelf -d {} + | sed -n 's/.*\[libcublasLt\.so\.\([0-9]*\)\]/\1/p' | sort -u) in
  "") ;;
  12) echo 'cuda = ["nvidia-cublas-cu12>=12.8", "nvidia-cuda-nvrtc-cu12", "nvidia-cudnn-cu12>=9.19,<10", "nvidia-nccl-cu12"]' ;;
  13) echo 'cuda = ["nvidia-cublas>=13,<14", "nvidia-cuda-nvrtc>=13,<14", "nvidia-cudnn-cu13>=9.19,<10", "nvidia-nccl-cu13"]' ;;
  *) fail "add NVIDIA's wheels for this CUDA to the script." ;;
esac >>"$work/pyproject.toml"

python=${PYTHON:-$root/build/venv/bin/python}
glibc=$(getconf GNU_LIBC_VERSION | sed 's/glibc //; s/\./_/')
(cd "$work" && "$python" -m hatchling build -t wheel -d dist)
"$python" -m wheel tags --remove --platform-tag "manylinux_${glibc}_$(uname -m)" "$work"/dist/*.whl
mv "$work"/dist/*.whl "$2"
