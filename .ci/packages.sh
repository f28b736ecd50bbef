#!/bin/sh
# Usage: packages.sh GROUP...
# Makes sure that the system has what each group needs. With apt it names the
# missing packages and installs them; on another Linux it names them and fails.
set -eu

# Each row is a group, a library or program, and the Debian package that has it.
needs='
window    libX11.so.6      libx11-6
window    libXcursor.so.1  libxcursor1
window    libXext.so.6     libxext6
window    libXi.so.6       libxi6
window    libXinerama.so.1 libxinerama1
window    libXrandr.so.2   libxrandr2
window    libXrender.so.1  libxrender1
window    libGL.so.1       libgl1
audio     libasound.so.2   libasound2
xvfb      libGLX_mesa.so.0 libglx-mesa0
xvfb      xvfb-run         xvfb
xvfb      xauth            xauth
ffmpeg    ffmpeg           ffmpeg
chromium  chromium         chromium
aapt      aapt2            aapt
aapt      /usr/share/android-framework-res android-framework-res
dist      zip              zip
dist      dpkg-deb         dpkg
shipping  unzip            unzip
shipping  shellcheck       shellcheck
shipping  desktop-file-validate desktop-file-utils
emulators node             nodejs
emulators qemu-aarch64     qemu-user
postgres  /usr/lib/postgresql/*/bin/initdb postgresql
'

for group; do
	if ! printf '%s' "$needs" | grep -q "^$group "; then
		echo "There is no group of packages called $group." >&2
		exit 2
	fi
done

# Where there is no list of libraries to consult, the game reports any it lacks.
libraries=$(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null || true)

has() {
	case $1 in
	*.so.*) [ -z "$libraries" ] || printf '%s\n' "$libraries" | grep -qF "$1 " ;;
	/*) command -v "${1##*/}" >/dev/null || ls -d $1 >/dev/null 2>&1 ;; # a pattern, for a program kept off the PATH
	*) command -v "$1" >/dev/null ;;
	esac
}

missing='' packages=''
while read -r group need package; do
	case " $* " in *" ${group:-none} "*) ;; *) continue ;; esac
	# macOS and Windows draw with what they come with.
	[ "$group" = emulators ] || [ "$(uname -s)" = Linux ] || continue
	if ! has "$need"; then
		missing="$missing $need"
		packages="$packages $package"
	fi
done <<END
$needs
END
[ -n "$missing" ] || exit 0

if ! has apt-get; then
	echo "Install these with your package manager, then try again:$missing" >&2
	exit 1
fi
sudo=''
if [ "$(id -u)" -ne 0 ]; then
	if ! has sudo; then
		echo "Run this as root, then try again: apt-get update && apt-get install$packages" >&2
		exit 1
	fi
	sudo=sudo
fi
echo "Installing system packages${sudo:+ with sudo}:$packages" >&2
$sudo apt-get update -qq >&2 || echo "Could not refresh every package list; trying with those at hand." >&2
# shellcheck disable=SC2086 # one word for each package
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $packages >&2
