#!/bin/sh
# Usage: dist.sh GO-WINRES SYSTEM-ARCH...
# Packages the game for each target, and the server for Linux, into bin/dist. docs/packaging.md describes them.
set -eu
umask 022
cd "$(dirname "$0")/.."
. .ci/version.sh
export CGO_ENABLED=0

winres=$1
shift
for target; do
	case $target in
	linux-amd64 | linux-arm64 | windows-amd64 | windows-arm64 | darwin-amd64 | darwin-arm64) ;;
	*) echo "There is no target $target: join linux, windows or darwin to amd64 or arm64 with a hyphen." >&2 && exit 2 ;;
	esac
done

[ "$(uname -s)" = Linux ] || { echo 'The packages are all made on Linux, with its tar, install and dpkg-deb.' >&2 && exit 2; }

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
icons=$work/icons out=$work/out kilobytes=0
mkdir "$out"
go run -trimpath ./cmd/icons desktop "$icons"

# literal escapes text for the right-hand side of one of fill's substitutions.
literal() { printf '%s' "$1" | sed 's/[\\&|]/\\&/g'; }

fill() {
	sed -e "s|@VERSION@|$version|g; s|@NUMBER@|$number|g; s|@BUILD@|$build|g; s|@ARCH@|$arch|; s|@KILOBYTES@|$kilobytes|" \
		-e "s|@APP_ID@|$(literal "${APP_ID:-com.example.throne}")|" \
		-e "s|@MAINTAINER@|$(literal "${MAINTAINER:-The Throne project <throne@example.com>}")|" "assets/desktop/$1"
}

# compile PROGRAM FILE [LINKER-FLAG]
compile() { GOOS=$system GOARCH=$arch go build -trimpath -ldflags "-s -w -X main.version=$version ${3:-}" -o "$2" "./cmd/$1"; }

package_linux() {
	compile throne "$folder/throne"
	cp assets/desktop/throne.desktop "$folder"
	cp "$icons/256.png" "$folder/throne.png"
	tar -C "$work" --owner=0 --group=0 --numeric-owner -czf "$out/$name.tar.gz" "$name"

	root=$work/deb-$arch
	install -D -t "$root/usr/bin" "$folder/throne"
	install -D -m 644 -t "$root/usr/share/applications" "$folder/throne.desktop"
	install -D -m 644 -t "$root/usr/share/doc/throne/licences" "$folder"/licences/*
	for icon in "$icons"/*.png; do
		side=$(basename "$icon" .png)
		install -D -m 644 "$icon" "$root/usr/share/icons/hicolor/${side}x$side/apps/throne.png"
	done
	kilobytes=$(du -sk "$root" | cut -f 1)
	mkdir "$root/DEBIAN"
	fill control >"$root/DEBIAN/control"
	dpkg-deb --root-owner-group -Zgzip -z6 --build "$root" "$out/throne_${version}_$arch.deb" >/dev/null
	package_server
}

# The server links libraries that the game does not, so its licences come from its modules.
package_server() {
	server=throned-${name#throne-}
	compile throned "$work/$server/throned"
	fill README-server.txt >"$work/$server/README.txt"
	install -D -m 644 -t "$work/$server/licences" assets/licences/Go.txt
	GOOS=$system GOARCH=$arch go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}}@{{.Version}} {{.Dir}}{{end}}{{end}}' ./cmd/throned >"$work/modules"
	sort -u "$work/modules" | while read -r module source; do
		find "$source" -maxdepth 1 -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) \
			-exec install -D -m 644 -t "$work/$server/licences/$module" {} +
		[ -d "$work/$server/licences/$module" ] || { echo "$module has no licence file." >&2 && exit 1; }
	done
	tar -C "$work" --owner=0 --group=0 --numeric-owner -czf "$out/$server.tar.gz" "$server"
}

# A Windows program either has a console or cannot print to one, so there is one
# of each. A shell that is given "throne" tries .com before .exe.
package_windows() {
	compile throne "$folder/Throne.exe" -H=windowsgui
	compile throne "$folder/throne.com"
	fill winres.json >"$icons/winres.json"
	for program in Throne.exe throne.com; do
		"$winres" patch --in "$icons/winres.json" --no-backup "$folder/$program"
	done
	(cd "$work" && zip -qrX "$out/$name.zip" "$name")
}

package_darwin() {
	contents=$folder/Throne.app/Contents
	compile throne "$contents/MacOS/throne"
	install -D -m 644 -t "$contents/Resources" "$icons/Throne.icns"
	mv "$folder/licences" "$contents/Resources"
	fill Info.plist >"$contents/Info.plist"
	(cd "$work" && zip -qrX "$out/$name.zip" "$name")
}

for target; do
	system=${target%-*} arch=${target#*-}
	name=throne-$version-$(echo "$target" | sed s/darwin/macos/)
	folder=$work/$name
	install -D -m 644 -t "$folder/licences" assets/licences/*
	fill "README-$system.txt" >"$folder/README.txt"
	"package_$system"
done

(cd "$out" && sha256sum throne* >SHA256SUMS)
rm -rf bin/dist
mkdir -p bin
mv "$out" bin/dist
du -h bin/dist/*
