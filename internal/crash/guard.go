// Package crash turns a panic into a report that a player can send in, with the
// replay code of the game that was open.
package crash

import (
	"cmp"
	"fmt"
	"runtime/debug"

	"github.com/hajimehoshi/ebiten/v2"

	"throne/game"
)

// probationTicks is how long a restarted game must last before it is restarted again.
const probationTicks = 5 * ebiten.DefaultTPS

// Guard is the [ebiten.Game] that runs a game. If that panics, Guard writes a
// report and starts it again from its save, since a player has no console to
// read. A crash on another goroutine ends the process, and is told at the next launch.
type Guard struct {
	game    *game.Game
	restart func() *game.Game
	log     *log

	width, height float64
	ticks         int
	probation     int
	err           error
}

// Watch guards g, keeping reports in a folder under dataDir. restart makes the
// game that takes over after a panic. A process can have only one Guard at a time.
func Watch(g *game.Game, dataDir, version string, restart func() *game.Game) *Guard {
	guard := &Guard{game: g, restart: restart, log: newLog(dataDir, version)}
	for _, path := range guard.log.collect() {
		guard.tell("Throne crashed the last time that it ran.", path)
	}
	guard.log.open()
	return guard
}

// Do calls f on the running game, and deals with any panic.
func (g *Guard) Do(f func(*game.Game)) {
	if g.err != nil {
		return
	}
	defer func() {
		if cause := recover(); cause != nil {
			g.recoverFrom(fmt.Sprintf("panic: %v\n\n%s", cause, debug.Stack()))
		}
	}()
	f(g.game)
}

func (g *Guard) recoverFrom(trace string) {
	broken, speakers := g.game, g.game.Sound
	attempt(func() { g.log.note(broken.ReplayCode()) })
	path, err := g.log.report(trace)
	broken.Sound = nil // a process can open them only once
	attempt(broken.Close)
	if g.probation > 0 {
		g.err = fmt.Errorf("the game crashed, but your save is intact; the report is in %s", path)
		if err != nil {
			g.err = fmt.Errorf("the game crashed, and no report could be written (%w)\n%s", err, trace)
		}
		return
	}
	g.game, g.probation = g.restart(), probationTicks
	g.game.Sound = speakers
	g.game.LayoutF(g.width, g.height)
	if err != nil {
		g.game.Session.Notify(game.Notice{Title: "Something broke", Text: fmt.Sprintf("Throne had to start again. Your save is intact. No report could be written: %v.", err)})
	} else {
		g.tell("Throne had to start again.", path)
	}
}

// attempt calls into a game that has panicked, and may well do so again.
func attempt(f func()) {
	defer func() { _ = recover() }()
	f()
}

func (g *Guard) tell(what, path string) {
	running := g.game
	running.Session.Notify(game.Notice{
		Title: "Something broke", Text: what + " Your save is intact. A report is in " + path,
		Yes: "Copy report", No: "Close",
		Do: func() {
			running.Tasks.Run(func() func() {
				if err := copyFile(running.Host, path); err != nil {
					return func() { running.Session.Notify(game.Notice{Title: "Cannot copy", Text: err.Error()}) }
				}
				return func() {}
			})
		},
	})
}

// Update implements [ebiten.Game]. It fails only if the game crashes again as
// soon as it is restarted.
func (g *Guard) Update() (err error) {
	g.Do(func(running *game.Game) {
		if g.ticks%ebiten.DefaultTPS == 0 {
			g.log.note(running.ReplayCode())
		}
		g.ticks, g.probation = g.ticks+1, max(0, g.probation-1)
		err = running.Update()
	})
	return cmp.Or(g.err, err)
}

// Draw implements [ebiten.Game].
func (g *Guard) Draw(screen *ebiten.Image) {
	g.Do(func(running *game.Game) { running.Draw(screen) })
}

// LayoutF implements [ebiten.LayoutFer].
func (g *Guard) LayoutF(width, height float64) (float64, float64) {
	g.width, g.height = width, height
	return g.game.LayoutF(width, height)
}

// Layout is required by [ebiten.Game], but the engine prefers LayoutF.
func (g *Guard) Layout(width, height int) (int, int) { return g.game.Layout(width, height) }

// Close closes the game, and marks this run as having ended well.
func (g *Guard) Close() {
	g.Do((*game.Game).Close)
	g.log.close()
}
