package drive

import (
	"fmt"

	"throne/internal/input"
	"throne/internal/save"
	"throne/scenes"
	"throne/scenes/internal/phalanx/play"
	"throne/sim/phalanx"
	"throne/sim/phalanx/bot"
)

// Phalanx returns what is saved of that mode.
func (p *Player) Phalanx() save.Phalanx { return p.Session.Saved().Phalanx }

// Ledger returns the match that is on the table.
func (p *Player) Ledger() *phalanx.Ledger {
	p.T.Helper()
	l := new(phalanx.Ledger)
	if err := l.UnmarshalText([]byte(p.Scene().Screen.(*play.Screen).Bookmark().Ledger)); err != nil {
		p.T.Fatal(err)
	}
	return l
}

// Await waits until the screen has stopped changing of its own accord.
func (p *Player) Await() {
	p.T.Helper()
	for ticks, still := 0, 0; still < 3; ticks++ {
		p.Tick(input.State{Device: input.Touch})
		if p.Scene().Screen.Busy() {
			still = 0
		}
		still++
		if ticks > 60*60 {
			p.T.Fatalf("the screen is still busy after a minute, saying %q", p.Words())
		}
	}
	p.Settle()
}

// MakeMove takes an action as a player would, through whatever presses the named controls.
func (p *Player) MakeMove(press func(...string), a phalanx.Action, phase phalanx.Phase) {
	p.T.Helper()
	column := fmt.Sprint("Column ", a.Column+1)
	switch {
	case a.Verb == phalanx.Deploy:
		press(a.Card.Name(), column)
	case a.Verb == phalanx.Attack:
		press(column, "ATTACK")
	case a.Verb == phalanx.Reinforce:
		press(a.Card.Name(), "REINFORCE")
	case phase == phalanx.ReinforcementPhase:
		press("Decline")
	default:
		press("Pass")
		if p.Control("Pass and lose") != nil {
			press("Pass and lose")
		}
	}
	p.Await()
}

// Contest makes so many of a bot's choices by touch, and checks that each is what the ledger records.
func (p *Player) Contest(mind bot.Level, moves int) {
	p.T.Helper()
	for p.Await(); moves > 0 && !p.Ledger().Over(); moves-- {
		if p.Control("READY") != nil {
			p.Tap("READY")
		}
		before := p.Ledger()
		view, n := before.View(before.Awaited()), len(before.Entries())
		a := mind.Choose(&view, bot.MoveSeed(7, n))
		p.MakeMove(p.Tap, a, view.Phase)
		if len(p.Ledger().Entries()) == n || p.Ledger().Entries()[n].Action != a {
			p.T.Fatalf("%v was not recorded as action %d; the screen says %q", a, n, p.Words())
		}
	}
}

// Duplicate opens a second copy of the game on the same files, at the end of a trail.
func (p *Player) Duplicate(trail save.Trail) *Player {
	other := &Player{Game: scenes.Follow(p.Device, scenes.SampleSeed+1, trail), T: p.T, Device: p.Device}
	other.Resize(Phone)
	other.Settle()
	return other
}
