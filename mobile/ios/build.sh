#!/bin/sh
# Builds the framework, the Xcode project and the app. docs/packaging.md lists the variables.
set -eu
cd "$(dirname "$0")/../.."
. mobile/needs.sh

[ "$(uname -s)" = Darwin ] || lacks 'a Mac'
xcode=$(xcodebuild -version 2>/dev/null | sed -n 's/^Xcode //p')
if ! at_least "$xcode" 26; then
	lacks "Xcode 26 or later, chosen with xcode-select${xcode:+ (it has $xcode)}"
elif ! xcrun --sdk iphoneos --show-sdk-path >/dev/null 2>&1; then
	lacks "Xcode's iOS platform: xcodebuild -downloadPlatform iOS"
fi
has xcodegen || lacks 'XcodeGen: brew install xcodegen'
stop_if_lacking iOS

. .ci/version.sh
go tool ebitenmobile bind -target ios -iosversion 15.0 -trimpath -o mobile/ios/Mobile.xcframework ./mobile
xcodegen generate --spec mobile/ios/project.yml

set -- PRODUCT_BUNDLE_IDENTIFIER="${APP_ID:-com.example.throne}" MARKETING_VERSION="$number" CURRENT_PROJECT_VERSION="$build"
if [ -n "${SITE:-}" ]; then
	set -- "$@" THRONE_SITE="$SITE" THRONE_SITE_HOST="$(echo "$SITE" | cut -d / -f 3)" CODE_SIGN_ENTITLEMENTS=Links.entitlements
fi
if [ -n "${TEAM:-}" ]; then
	set -- -allowProvisioningUpdates "$@" DEVELOPMENT_TEAM="$TEAM"
else
	set -- "$@" CODE_SIGNING_ALLOWED=NO
fi
xcodebuild -project mobile/ios/Throne.xcodeproj -scheme Throne -configuration Release \
	-destination generic/platform=iOS -archivePath bin/ios/Throne.xcarchive "$@" archive

rm -rf bin/ios/Throne.app
cp -R bin/ios/Throne.xcarchive/Products/Applications/Throne.app bin/ios/
echo "Built mobile/ios/Mobile.xcframework, bin/ios/Throne.app and Throne.xcarchive, version $number ($build)."
[ -n "${TEAM:-}" ] || echo 'The app is unsigned, so no device will run it. TEAM names your development team.'
