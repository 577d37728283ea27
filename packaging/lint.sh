#!/usr/bin/env bash
# Runs every linter, and fails if any has a finding.
# Usage: lint.sh [AREA...]     naming areas of tidy.py, such as engine/data, limits clang-tidy to them
set -euo pipefail
# shellcheck source=packaging/common.sh
source "$(dirname "$(realpath "$0")")/common.sh"
cd "$root"

locked packaging/setup.sh --tests
tools=build/venv/bin
status=0

check() {
  echo "== $1"
  "${@:2}" || status=1
}

shopt -s globstar nullglob
check clang-format clang-format-19 --dry-run -Werror {app,engine,tests,widgets}/**/*.{h,cpp,cu,cuh}
check shellcheck shellcheck -x .ci/run {packaging,tests}/**/*.sh
check ruff "$tools/ruff" check --cache-dir build/ruff --config packaging/ruff.toml .
check "ruff format" "$tools/ruff" format --diff --cache-dir build/ruff --config packaging/ruff.toml .
check mypy "$tools/mypy" --strict --config-file app/python/pyproject.toml --cache-dir build/mypy \
  {app,cmake,docs,engine,packaging,resources,translations,widgets}/**/*.py
check clang-tidy locked "$tools/python" packaging/tidy.py build/release "$@"
exit "$status"
