#!/bin/sh
# Packages and installs the last commit from a clone, deletes the clone, and runs
# each Linux copy of the game and the server from another folder. It needs a display.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
git clone -q -c advice.detachedHead=false "file://$(git rev-parse --show-toplevel)" "$work/clone"

cd "$work/clone"
. .ci/version.sh
make -s dist TARGETS="linux-$(go env GOARCH) windows-amd64 darwin-arm64"
# -trimpath only lets it share what has just been compiled.
GOBIN=$work/go go install -trimpath ./cmd/throne
mv bin/dist "$work"
mkdir "$work/tar" "$work/elsewhere"
cd "$work/elsewhere"
rm -rf ../clone

fail() {
	echo "installs: $1" >&2
	exit 1
}

(cd ../dist && sha256sum --quiet -c SHA256SUMS)
tar -C ../tar --strip-components 1 -xzf ../dist/throne-*.tar.gz
dpkg-deb -x ../dist/*.deb ../deb
desktop-file-validate ../deb/usr/share/applications/throne.desktop
[ "$(../tar/throne --version)" = "throne $version" ] || fail "the archive is not version $version"

for throne in ../go/throne ../tar/throne ../deb/usr/bin/throne; do
	"$throne" duel run --seed 1 --json >>duels
	"$throne" shot hub -o hub.png
	[ "$(wc -c <hub.png)" -gt 100000 ] || fail "$throne drew next to nothing"
	status=0
	timeout 3 "$throne" --data-dir saves --mute || status=$?
	[ $status = 124 ] || fail "$throne did not keep running: it exited $status"
	[ -z "$(find saves -name 'crash-*')" ] || fail "$throne crashed"
done
[ "$(sort -u duels | wc -l)" = 1 ] || fail 'the copies disagree about a duel'

tar --strip-components 1 -xzf ../dist/throned-*.tar.gz
./throned --version | grep -qF "throned $version," || fail "the server is not version $version"
status=0
timeout 2 ./throned --listen 127.0.0.1:0 --db throne.db 2>throned.log || status=$?
[ $status = 124 ] || fail "the server did not keep running: $(cat throned.log)"
./throned verify --db throne.db >/dev/null || fail 'the server left no sound database'

unzip -qj ../dist/*windows*.zip '*/Throne.exe' '*/throne.com' '*/licences/Go.txt'
# The subsystem is 92 bytes into the header, which the word at 60 points to.
subsystem() { od -An -tu2 -N2 -j $(($(od -An -tu4 -N4 -j60 "$1") + 92)) "$1" | tr -d ' '; }
[ "$(subsystem Throne.exe)" = 2 ] || fail 'Throne.exe would open a console'
[ "$(subsystem throne.com)" = 3 ] || fail 'throne.com would have no console'
grep -qaF .rsrc Throne.exe || fail 'Throne.exe has no resources, and so no icon'

unzip -q ../dist/*macos*.zip
cd ./*/Throne.app/Contents
ls Resources/Throne.icns Resources/licences/Go.txt >/dev/null
[ -x MacOS/throne ] || fail 'the macOS app cannot be run'
! grep '@[A-Z_]*@' Info.plist || fail 'Info.plist is not filled in'
echo "The archive, the .deb and go install each run version $version."
