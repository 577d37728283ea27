#!/usr/bin/env bash
# Makes the Debian package, the portable tarball and the wheel, in build/packages.
# Usage: package.sh [--cpu]     --cpu leaves the GPU code out, and needs no CUDA Toolkit
set -euo pipefail
# shellcheck source=packaging/common.sh
source "$(dirname "$(realpath "$0")")/common.sh"
cd "$root"
umask 022

# The PTX is for cards that are newer than these.
architectures="75-real;80-real;90-real;100-real;120"

fail() {
  echo "package.sh: $*" >&2
  exit 1
}

case "$*" in
  "") flavour=cuda ;;
  --cpu) flavour=cpu ;;
  *) echo "Usage: package.sh [--cpu]" >&2 && exit 2 ;;
esac

locked packaging/setup.sh --package
# The compiler's flags stay those of build/release, so that ccache serves the C++.
options=(-DTRAINYARD_TESTS=OFF "-DTRAINYARD_XGBOOST_LIBRARY=$root/build/deps/xgboost-$flavour/xgboost/lib/libxgboost.so")
read -ra release_options < <(grep -o ' -D.*' build/release/setup-options)
options+=("${release_options[@]}")
# Unlike a RUNPATH, an RPATH also serves the libraries that a library needs, which the tarball relies on.
options+=(-DCMAKE_{EXE,SHARED,MODULE}_LINKER_FLAGS="-Wl,--disable-new-dtags")
if [[ $flavour == cpu ]]; then
  options+=(-DTRAINYARD_CUDA=OFF)
elif [[ ${release_options[*]} == *TRAINYARD_CUDA=ON* ]]; then
  options+=("-DCMAKE_CUDA_ARCHITECTURES=$architectures")
else
  fail "GPU code needs the CUDA Toolkit 12.8 or later. Install it, or give --cpu."
fi

folder=package-$flavour
locked cmake --preset release -B "build/$folder" "${options[@]}"
if [[ $flavour == cuda ]]; then
  ! grep -E '^TRAINYARD_(CUDNN|NCCL|NVML)_.*NOTFOUND' "build/$folder/CMakeCache.txt" ||
    fail "the GPU modules need cuDNN 9, cudnn-frontend, NCCL and nvml.h, and these are missing."
fi
build "$folder"

work=$(mktemp -d -p "$root/build")
trap 'rm -rf "$work"' EXIT
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "build/$folder/CMakeCache.txt")
name=trainyard-$version-linux-$(uname -m)
locked cmake --install "build/$folder" --strip --prefix "$work/$name" 2>&1 | sed '/^-- /d'

for catalog in translations/*.ts; do
  [[ -s $work/$name/lib/trainyard/${catalog%.ts}.qm ]] || fail "$catalog was not compiled."
done

share=$work/$name/share
desktop-file-validate "$share"/applications/*.desktop
# Trainyard has no home page, which later versions of AppStream warn of.
report=$(appstreamcli validate --no-net "$share"/metainfo/*.xml) ||
  [[ $(awk '/^[EW]:/ { print $NF }' <<<"$report") == url-homepage-missing ]] || fail "$report"
for page in "$share"/man/man1/*; do
  warnings=$(LC_ALL=C.UTF-8 MANWIDTH=80 man --warnings -l "$page" 2>&1 >/dev/null)
  [[ -z $warnings ]] || fail "$page: $warnings"
done

packaging/make-wheel.sh "$work/$name" "$work"
packaging/make-portable.sh "$work/$name"
tar -C "$work" --owner=0 --group=0 --numeric-owner --sort=name -I 'zstd -9 -T0 --long' -cf "$work/$name.tar.zst" "$name"
locked cpack --config "build/$folder/CPackConfig.cmake" -B "$work" -D CPACK_DEBIAN_COMPRESSION_TYPE=none
packaging/finish-deb.sh "$work"/*.deb

rm -rf build/packages
mkdir build/packages
mv "$work"/*.{deb,tar.zst,whl} build/packages
cd build/packages
sha256sum -- *.{deb,tar.zst,whl} >SHA256SUMS
du -h "$PWD"/*.{deb,tar.zst,whl}
