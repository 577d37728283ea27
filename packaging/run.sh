#!/usr/bin/env bash
# Installs what is missing, builds into build/release, and opens the app. Given arguments, runs trainyard-cli with them.
set -euo pipefail
# shellcheck source=packaging/common.sh
source "$(dirname "$(realpath "$0")")/common.sh"

locked "$root/packaging/setup.sh"
build release bin/trainyard bin/trainyard-cli trainyard_modules

if (($#)); then exec "$root/build/release/bin/trainyard-cli" "$@"; fi
if [[ -z ${DISPLAY:-}${WAYLAND_DISPLAY:-}${QT_QPA_PLATFORM:-} ]]; then
  echo "Trainyard is built, but there is no display to open it on. For the command line, run: $0 --help" >&2
  exit 2
fi
exec "$root/build/release/bin/trainyard"
