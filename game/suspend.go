package game

import (
	"time"

	"throne/internal/input"
	"throne/internal/save"
)

// taskPatience bounds the wait for tasks on suspending. One may be waiting
// for the very thread that the system is suspending us on, or for the player.
const taskPatience = time.Second

// Suspend readies the game to be killed without warning: before it returns, all
// progress is saved, and so is the way back to the open screens.
func (g *Game) Suspend() {
	g.CancelTouch()
	g.Sound.SetMuted(true)
	deadline := time.After(taskPatience)
	for waiting := true; waiting && g.Busy(); { // either can start the other
		g.Session.flush()
		if g.Tasks.busy() {
			select {
			case then := <-g.Tasks.finished:
				g.Tasks.settle(then)
			case <-deadline:
				waiting = false
			}
		}
	}
	_ = save.LeaveTrail(g.Host.Storage(), g.Trail()) // the session reports a full disk
}

// Resume undoes Suspend, for a game that was not killed.
func (g *Game) Resume() {
	g.Sound.SetMuted(g.Session.Settings().Muted)
	g.laidOut = nil // the system may have dropped the last frame
	g.Tasks.Run(func() func() {
		save.TakeTrail(g.Host.Storage())
		return func() {}
	})
}

// CancelTouch ends the touch that is under way, without it counting as a tap or a drop.
func (g *Game) CancelTouch() { g.reader.Cancel() }

// Press adds an action to the next Update, for a button that the engine does not read.
func (g *Game) Press(a input.Action) { g.reader.Press(a) }

// Lift is [input.Reader.Lift], for a host that then plays those ticks with [Game.Step].
func (g *Game) Lift(d input.Device, x, y float64, unseen bool) []input.State {
	return g.reader.Lift(d, x, y, unseen)
}

// Keystroke is [input.Reader.Keystroke], for the same.
func (g *Game) Keystroke(actions ...input.Action) input.State { return g.reader.Keystroke(actions...) }

// Ignored reports whether the last Update gave an action to the bottom scene,
// which had no use for it.
func (g *Game) Ignored(a input.Action) bool {
	return len(g.Stack.Open()) == 1 && g.Stack.phase == showing && g.input.Has(a)
}

// Open returns the scenes as they will be after any transition, the last on top.
func (st *Stack) Open() []Scene {
	if st.Leaving() {
		return st.next
	}
	return st.scenes
}
