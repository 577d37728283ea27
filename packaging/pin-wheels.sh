#!/usr/bin/env bash
# Writes the hashes of each NAME==VERSION line of this folder's .txt files that has none. They are those of
# the wheels for x86-64 and 64-bit Arm, and for the Pythons of Debian 12, Ubuntu 24.04 and Debian 13.
set -euo pipefail
cd "$(dirname "$(realpath "$0")")"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# hashes_of NAME==VERSION
hashes_of() {
  local machine python
  for machine in x86_64 aarch64; do
    for python in 3.11 3.12 3.13; do
      ../build/venv/bin/python -m pip download --quiet --disable-pip-version-check --no-deps --only-binary :all: \
        --platform=manylinux{2014,_2_{17..36}}_$machine --python-version $python --dest "$work/$1" "$1" || return
      # A wheel without compiled code is the same everywhere.
      if compgen -G "$work/$1/*-any.whl" >/dev/null; then break 2; fi
    done
  done
  sha256sum "$work/$1"/*.whl | cut -c1-64 | sort | sed 's/^/ \\\n  --hash=sha256:/' | sed -z 's/\n \\/ \\/g'
}

for file in *.txt; do
  while IFS= read -r line; do
    hashes=
    if [[ $line =~ ^[A-Za-z0-9_.-]+==[^\ ]+$ ]]; then hashes=$(hashes_of "$line"); fi
    echo "$line$hashes"
  done <"$file" >"$work/$file"
  cp "$work/$file" "$file"
done
