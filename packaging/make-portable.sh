#!/usr/bin/env bash
# Adds this system's libraries, with their licences, to an installed Trainyard. It gets Qt if it has the window.
# Usage: make-portable.sh PREFIX
set -euo pipefail
home=${1:?Usage: make-portable.sh PREFIX}/lib/trainyard
notices=$1/share/doc/trainyard/third-party/system

plugins=(
  platforms/libq{xcb,offscreen}.so iconengines/libqsvgicon.so imageformats/libq{jpeg,svg}.so
  platforminputcontexts/lib{compose,ibus}platforminputcontextplugin.so
)
# These must be the user's own: the C and C++ runtimes, and what reads a desktop's configuration.
theirs='/(ld-linux[^/]*|lib(c|m|dl|rt|pthread|resolv|stdc\+\+|gcc_s|fontconfig|freetype|harfbuzz|X11|X11-xcb|xcb))\.so'

copied=()
loaded=("$home"/{trainyard-cli,trainyard-*-cpu.so,trainyard-curl.so})
if [[ -e $home/trainyard ]]; then
  qt_plugins=$(qtpaths6 --query QT_INSTALL_PLUGINS)
  for plugin in "${plugins[@]}"; do
    install -Dm644 "$qt_plugins/$plugin" "$home/qt/plugins/$plugin"
    copied+=("$qt_plugins/$plugin")
  done
  for catalog in "$home"/translations/trainyard_*.qm; do
    words=$(qtpaths6 --query QT_INSTALL_TRANSLATIONS)/qtbase_${catalog##*/trainyard_}
    [[ -f $words ]] || continue
    install -Dm644 -t "$home/qt/translations" "$words"
    copied+=("$words")
  done
  printf '[Paths]\nPrefix=qt\nPlugins=plugins\nTranslations=translations\n' >"$home/qt.conf"
  loaded+=("$home/trainyard" "${plugins[@]/#/$qt_plugins/}")
fi

# The modules for the GPU and MPI take the libraries that go with the user's driver and mpirun.
needed=$(ldd "${loaded[@]}")
if grep 'not found' <<<"$needed" >&2; then exit 1; fi
mapfile -t libraries < <(awk '$2 == "=>" && $1 != "libtrainyard.so" { print $3 }' <<<"$needed" | grep -Ev "$theirs" | sort -u)
install -Dm644 -t "$home/system" "${libraries[@]}"
copied+=("${libraries[@]}")

# dpkg knows a file under /lib or under /usr/lib, though these are one folder.
mapfile -t patterns < <(realpath "${copied[@]}" | sed -E 's|^(/usr)?/|*/|')
owners=$(dpkg-query --search "${patterns[@]}" | sed 's/: .*//' | sort -u)
for package in $owners; do
  install -Dm644 "/usr/share/doc/${package%:*}/copyright" "$notices/${package%:*}.txt"
done
cp -rL /usr/share/common-licenses "$notices"
{
  sed -n 's/^PRETTY_NAME="\(.*\)"/Source packages of \1, for apt-get source:/p' /etc/os-release
  # shellcheck disable=SC2016
  xargs dpkg-query -W -f='${source:Package}=${source:Version}\n' <<<"$owners" | sort -u
} >"$notices/sources.txt"
