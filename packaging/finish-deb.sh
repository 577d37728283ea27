#!/usr/bin/env bash
# Packs CPack's Debian package anew, with what Debian's policy asks for besides. package.sh calls it.
# Usage: finish-deb.sh PACKAGE
set -euo pipefail
package=${1:?Usage: finish-deb.sh PACKAGE}
here=$(dirname "$(realpath "$0")")
umask 022

# Trainyard has no address of its own, and this domain is reserved for saying so.
maintainer="${DEBFULLNAME:-Trainyard maintainers} <${DEBEMAIL:-nobody@trainyard.invalid}>"

tree=$(mktemp -d "$package.XXXXXX")
trap 'rm -rf "$tree"' EXIT
dpkg-deb --raw-extract "$package" "$tree"
chmod 755 "$tree"
find "$tree/usr" -type f \( -name '*.so' -o -name '*.so.*' \) -exec chmod 644 {} +
install -Dm644 "$here/share/lintian-overrides" "$tree/usr/share/lintian/overrides/trainyard"
gzip -9n >"$tree/usr/share/doc/trainyard/changelog.gz" <<CHANGES
trainyard ($(dpkg-deb --field "$package" Version)) unstable; urgency=medium

  * Packaged from source. The Git history lists the changes.

 -- $maintainer  $(date -R)
CHANGES

(cd "$tree" && find usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums)
# CPack counts a link as large as its target, and so XGBoost twice.
kibibytes=$(du -sk --apparent-size "$tree/usr" | cut -f1)
control=$(grep -Ev '^(Maintainer: |Installed-Size: |$)' "$tree/DEBIAN/control")
printf '%s\n' "$control" "Maintainer: $maintainer" "Installed-Size: $kibibytes" >"$tree/DEBIAN/control"
dpkg-deb --root-owner-group -Zxz -z3 --build "$tree" "$package" >/dev/null
