#!/usr/bin/env bash
# Installs Trainyard in each way, each in a fresh minimal Debian 12 with no GPU and no CUDA, and uses it there.
# Run it as root, after packaging/package.sh. It needs debootstrap, xvfb and x11-utils.
# Usage: check.sh [deb] [tarball] [wheel] [clone]     all by default; MIRROR names a Debian mirror
set -euo pipefail
# shellcheck source=packaging/common.sh
source "$(dirname "$(realpath "$0")")/../../packaging/common.sh"

fail() {
  echo "FAIL   : $*" >&2
  exit 1
}

ways=("$@")
((${#ways[@]})) || ways=(deb tarball wheel clone)
for way in "${ways[@]}"; do
  [[ $way =~ ^(deb|tarball|wheel|clone)$ ]] || { echo "Usage: check.sh [deb] [tarball] [wheel] [clone]" >&2 && exit 2; }
done
((EUID == 0)) || fail "this needs root"
for tool in debootstrap Xvfb xwininfo; do
  command -v "$tool" >/dev/null || fail "$tool is missing. Run: apt-get install debootstrap xvfb x11-utils"
done

base=$root/build/clean-debian.tar
work=$(mktemp -d)
system=$work/system

# as_root COMMAND...: runs in the clean system. Its mounts and its processes end with the command.
as_root() {
  # shellcheck disable=SC2016
  unshare --mount --pid --kill-child --mount-proc="$system/proc" sh -ec '
    if [ -d "$2" ]; then mount --bind "$2" "$1/ccache"; fi
    system=$1 && shift 2 && exec chroot "$system" "$@"' _ "$system" "${shared_cache:-}" \
    env -i PATH=/usr/sbin:/usr/bin HOME=/root LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive DISPLAY="$display" "$@"
}

as_user() { as_root setpriv --reuid=1000 --regid=1000 --clear-groups env HOME=/home/user "$@"; }

quietly() { "$@" &>"$work/log" || { tail -n 40 "$work/log" && fail "$*"; }; }

install_packages() { quietly as_root apt-get -y install --no-install-recommends "$@"; }

fresh_system() {
  rm -rf --one-file-system "$system"
  if [[ ! -f $base ]]; then
    quietly debootstrap --variant=minbase bookworm "$system" ${MIRROR:+"$MIRROR"}
    tar -C "$system" --exclude='*.deb' -cf "$base.partial" .
    mv "$base.partial" "$base"
  else
    mkdir "$system"
    tar -C "$system" -xf "$base"
  fi
  mkdir "$system/ccache"
  cp -L /etc/resolv.conf "$system/etc"
  echo force-unsafe-io >"$system/etc/dpkg/dpkg.cfg.d/quick"
  install -m755 "$root/tests/packages/train.sh" "$system/opt"
  python3 -B "$root/tests/python/tiny_models.py" "$system/opt/bases"
  chmod -R a+rX "$system/opt"
  as_root useradd --create-home --uid 1000 user
  quietly as_root apt-get update
}

has_no_cuda() {
  ! find "$system" -xdev | grep -E '/(lib(cuda|cublas|cudnn|curand|nccl|nvidia)[^/]*\.so[^/]*|nvcc|dev/nvidia.*)$' ||
    fail "the system has CUDA"
  echo "PASS   : the system has no CUDA"
}

# opens_window RUNNER PROGRAM
opens_window() {
  local window=
  # shellcheck disable=SC2016
  "$1" sh -c '"$1" & until [ -e /tmp/close ]; do sleep 0.1; done; kill $! && wait $!' _ "$2" &
  for _ in {1..300}; do
    window=$(xwininfo -display "$display" -root -tree | grep -E '"trainyard"\) +[0-9]{3,}x[0-9]{3,}') && break
    sleep 0.1
  done
  touch "$system/tmp/close"
  wait $! || fail "the window did not close in order"
  [[ $window ]] || fail "no window appeared"
  echo "PASS   : the window opens and closes"
}

check_deb() {
  cp "$root"/build/packages/*.deb "$system/opt/trainyard.deb"
  install_packages /opt/trainyard.deb
  as_user /opt/train.sh /opt/bases trainyard-cli
  opens_window as_user trainyard
  has_no_cuda
  # shellcheck disable=SC2016
  [[ $(as_user bash -c 'source /usr/share/bash-completion/completions/trainyard-cli
    COMP_WORDS=(trainyard-cli train deep) COMP_CWORD=2; _trainyard_cli; echo "${COMPREPLY[*]}"') == deepwalk ]] ||
    fail "bash completes no model"
  quietly as_root dpkg --purge trainyard
  ! find "$system/usr" -iname '*trainyard*' | grep . || fail "removal left files"
  echo "PASS   : bash completes, and removal leaves nothing"
}

check_tarball() {
  local folder="/opt/any folder"
  mkdir "$system$folder"
  tar -C "$system$folder" --strip-components=1 -xf "$root"/build/packages/*.tar.zst
  as_user /opt/train.sh /opt/bases "$folder/bin/trainyard-cli"
  install_packages libfontconfig1 libharfbuzz0b libx11-6 libx11-xcb1
  opens_window as_user "$folder/bin/trainyard"
  has_no_cuda
}

# A network with a certificate authority of its own needs it here too.
install_certificates() {
  install_packages ca-certificates
  cp /etc/ssl/certs/ca-certificates.crt "$system/usr/local/share/ca-certificates/host.crt"
  quietly as_root update-ca-certificates
}

check_wheel() {
  local bin=/home/user/venv/bin wheel=("$root"/build/packages/*.whl)
  local pip=(as_user "$bin/pip" install --cert /etc/ssl/certs/ca-certificates.crt --only-binary :all: --no-cache-dir --no-compile)
  install_packages python3-venv
  install_certificates
  ! as_root sh -c 'command -v cc || command -v gcc' || fail "the system has a compiler"
  install -m644 "${wheel[0]}" "$root"/tests/python/{families_test,support,tiny_models}.py \
    "$root/tests/packages/beside_others.py" "$system/opt"
  as_user python3 -m venv "${bin%/bin}"
  quietly "${pip[@]}" "/opt/${wheel[0]##*/}"
  as_user /opt/train.sh /opt/bases "$bin/trainyard-cli"
  quietly as_user env PYTHONPATH=/opt "$bin/python" -m unittest families_test
  echo "PASS   : each family trains from memory"
  has_no_cuda
  if [[ $(as_user "$bin/trainyard-cli" diagnostics) == *"NVIDIA's library"* ]]; then
    quietly "${pip[@]}" "/opt/${wheel[0]##*/}[cuda]"
    as_user "$bin/trainyard-cli" diagnostics >"$work/modules"
    ! grep -E "NVIDIA's library|(cuda|nccl): .*cannot be loaded" "$work/modules" || fail "the extra cuda is not enough"
    echo "PASS   : the extra cuda brings the libraries that the modules lacked"
  fi
  quietly "${pip[@]}" xgboost-cpu torch
  as_user "$bin/python" /opt/beside_others.py
}

check_clone() {
  local shared_cache
  install_packages git
  install_certificates
  git clone --quiet --bare --no-local "$root" "$system/opt/trainyard.git"
  as_root git clone --quiet file:///opt/trainyard.git /root/trainyard
  shared_cache=$(ccache --get-config cache_dir 2>/dev/null || true)
  echo "Building $(git -C "$system/root/trainyard" log -1 --format='%h, %s'); the log is $work/log"
  quietly as_root env CCACHE_DIR=/ccache PIP_CERT=/etc/ssl/certs/ca-certificates.crt \
    ${CMAKE_BUILD_PARALLEL_LEVEL:+"CMAKE_BUILD_PARALLEL_LEVEL=$CMAKE_BUILD_PARALLEL_LEVEL"} \
    /root/trainyard/packaging/run.sh --version
  as_root /opt/train.sh /opt/bases /root/trainyard/build/release/bin/trainyard-cli
  opens_window as_root /root/trainyard/packaging/run.sh
  has_no_cuda
}

# Programs in the clean system reach it through its abstract socket.
exec {screen}< <(exec Xvfb -displayfd 1 -nolisten tcp -noreset -screen 0 1440x900x24 2>/dev/null)
server=$!
trap 'kill "$server"; rm -rf --one-file-system "$work"' EXIT
read -ru "$screen" number
display=:$number

for way in "${ways[@]}"; do
  echo "== $way"
  fresh_system
  "check_$way"
done
