// Package mobile is what the Android and iOS apps call, through the bindings
// that ebitenmobile makes. Every function is for the system's main thread, and
// Start must come first. docs/packaging.md describes the apps.
package mobile

//go:generate go run throne/cmd/icons mobile .

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	engine "github.com/hajimehoshi/ebiten/v2/mobile"

	"throne/game"
	"throne/internal/sound"
	"throne/mobile/internal/app"
)

// Platform is what each app implements. It is called from any thread, and must
// never wait for the main one. No name starts with "copy" or "new", which mean
// ownership in Objective-C.
type Platform interface {
	WriteClipboard(text string)
	ReadClipboard() string
	// Share offers a file in the cache folder to other apps.
	Share(path, mediaType string)
	// PickFile lets the player choose a file, which then goes to OpenFile.
	PickFile()
	// Haptic gives a light tap, or a heavy one.
	Haptic(heavy bool)
	// KeepAwake stops the screen from dimming, or lets it again.
	KeepAwake(on bool)
	// Leave puts the app in the background, where the system allows that.
	Leave()
}

// MaxFileSize is the most bytes that are worth reading for OpenFile.
const MaxFileSize = app.MaxFileSize

var running *app.App

// Start starts the game, or hands the running one to a new Activity or scene.
// dataDir is private and backed up. site is the address of the web game, which
// shared links lead to, or empty. utcOffset is the time zone's, in seconds.
func Start(p Platform, dataDir, cacheDir, version, site string, utcOffset int32) {
	if running != nil {
		running.Attach(p)
		return
	}
	time.Local = time.FixedZone("Local", int(utcOffset)) // Go does not read a phone's
	running = app.New(p, app.Options{DataDir: dataDir, CacheDir: cacheDir, Version: version, Site: site, Sound: sound.NewPlayer()})
	ebiten.SetScreenClearedEveryFrame(false)
	engine.SetGameWithOptions(running, &ebiten.RunGameOptions{ColorSpace: ebiten.ColorSpaceSRGB})
}

// Suspend saves everything before it returns. Call it before the view's suspendGame.
func Suspend() { running.Suspend() }

// Resume undoes Suspend.
func Resume() { running.Resume() }

// Back presses the system's Back.
func Back() { running.Back() }

// CancelTouches abandons the gesture that is under way. Call it before the
// engine is told that the fingers have lifted.
func CancelTouches() { running.CancelTouches() }

// SetInsets gives the edges that notches and bars cover, in device-independent pixels.
func SetInsets(top, right, bottom, left float64) {
	running.SetInsets(game.Insets{Top: top, Right: right, Bottom: bottom, Left: left})
}

// SetReducedMotion gives the system's setting.
func SetReducedMotion(on bool) { running.SetReducedMotion(on) }

// OpenLink opens the code in a link that the system has sent to the app, if it has one.
func OpenLink(link string) { running.OpenLink(link) }

// OpenText opens text that another app has shared.
func OpenText(text string) { running.Open("", []byte(text)) }

// OpenFile opens a file that the player has chosen. data is empty if it could not be read.
func OpenFile(name string, data []byte) { running.Open(name, data) }
