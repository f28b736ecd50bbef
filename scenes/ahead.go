package scenes

import (
	"sync"
	"time"

	"throne/decks"
	"throne/scenes/internal/gfx/art"
	"throne/scenes/internal/gfx/typeset"
)

// readAheadAfter leaves the first scene's art every core.
const readAheadAfter = time.Second

// readAhead parses all that is embedded, so that no frame has to.
var readAhead = sync.OnceFunc(func() {
	// A browser gets its only thread back just when every goroutine waits.
	yield := func() { time.Sleep(time.Millisecond) }
	typeset.Load()
	for name := range art.Names() {
		yield()
		art.Picture(name)
	}
	for _, id := range decks.IDs() {
		yield()
		decks.BuiltIn(id)
	}
	yield()
	decks.Skirmish()
})
