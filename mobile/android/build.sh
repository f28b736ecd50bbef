#!/bin/sh
# Builds the APK and the AAB into bin/android. docs/packaging.md lists the variables.
set -eu
cd "$(dirname "$0")/../.."
. mobile/needs.sh

if [ -z "${ANDROID_HOME:-}" ]; then
	ANDROID_HOME=$HOME/Android/Sdk
	[ "$(uname -s)" != Darwin ] || ANDROID_HOME=$HOME/Library/Android/sdk
fi
[ -d "$ANDROID_HOME" ] || lacks "the Android SDK, which is not in $ANDROID_HOME (ANDROID_HOME names another folder)"
[ -f "$ANDROID_HOME/platforms/android-36/android.jar" ] || lacks "SDK platform 36: sdkmanager 'platforms;android-36'"

# Only from r28 are the NDK's own libraries aligned to 16 KB pages. The variable
# is tried first, but often names an older one.
ndk=''
for folder in "${ANDROID_NDK_HOME:-}" "$ANDROID_HOME"/ndk/*; do
	if at_least "$(sed -n 's/^Pkg.Revision *= *//p' "$folder/source.properties" 2>/dev/null)" 28; then
		ndk=$folder
		break
	fi
done
[ -n "$ndk" ] || lacks "NDK r28 or later: sdkmanager 'ndk;28.2.13676358'"

java=$(javac -version 2>&1 | sed -n 's/^javac //p')
at_least "$java" 17 || lacks "JDK 17 or later, with javac on the PATH${java:+ (it has $java)}"
gradle=$(gradle --version 2>/dev/null | sed -n 's/^Gradle //p')
# From 9.6, Gradle cannot run the Android plugin that build.gradle names.
if ! at_least "$gradle" 8.13 || at_least "$gradle" 9.6; then
	lacks "a Gradle from 8.13 to 9.5 on the PATH${gradle:+ (it has $gradle)}"
fi
if [ -n "${THRONE_KEYSTORE:-}" ]; then
	[ -f "$THRONE_KEYSTORE" ] || lacks "the keystore $THRONE_KEYSTORE"
	[ -n "${THRONE_KEYSTORE_PASSWORD:-}" ] || lacks 'its password, in THRONE_KEYSTORE_PASSWORD'
	[ -n "${THRONE_KEY_ALIAS:-}" ] || lacks "the key's alias, in THRONE_KEY_ALIAS"
fi
stop_if_lacking Android

. .ci/version.sh
ANDROID_HOME=$ANDROID_HOME ANDROID_NDK_HOME=$ndk gradle --no-daemon -p mobile/android assembleRelease bundleRelease \
	-PappId="${APP_ID:-com.example.throne}" -PappVersion="$version" -PappBuild="$build" -Psite="${SITE:-}"

mkdir -p bin/android
cp mobile/android/app/build/outputs/apk/release/app-release.apk bin/android/throne.apk
cp mobile/android/app/build/outputs/bundle/release/app-release.aab bin/android/throne.aab
echo "Built bin/android/throne.apk and throne.aab, version $version."
[ -n "${THRONE_KEYSTORE:-}" ] || echo 'They are signed with the debug key, which Google Play refuses. THRONE_KEYSTORE names your own.'
