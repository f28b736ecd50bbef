package drive

import (
	"slices"
	"testing"

	"throne/internal/input"
	"throne/internal/modes"
	reignui "throne/scenes/internal/reign"
	"throne/scenes/internal/sample"
	skirmishplay "throne/scenes/internal/skirmish/play"
	"throne/sim/career"
	"throne/sim/contest"
	"throne/sim/dice"
	"throne/sim/reign"
)

// ConfirmUntil presses Confirm until a control appears.
func (p *Player) ConfirmUntil(name string) {
	p.T.Helper()
	for ticks := 0; !p.Offers(name) || !p.Settled(); ticks++ {
		p.PressKey(input.Keyboard, input.Confirm)
		if ticks > 30_000 {
			p.T.Fatalf("there is still no %s; the screen says %q", name, p.Words())
		}
		p.Tick(input.State{Device: input.Keyboard})
	}
}

// CarryOut plays a contest that has just been opened, and comes back from it.
func (p *Player) CarryOut(kind contest.Kind) {
	p.T.Helper()
	switch kind {
	case contest.Champion:
		p.CheckPage("the lists")
		p.Tap("Warden", "Send 2")
		p.Watch()
	case contest.Skirmish:
		if _, fighting := p.Scene().Screen.(*skirmishplay.Screen); !fighting {
			p.CheckPage("the classes")
			p.Tap("Archer")
		}
		fallthrough
	default:
		p.ConfirmUntil("CONTINUE")
	}
	p.Tap("CONTINUE")
}

// OnTheEve returns a player whose saved reign has a card that can be fought as a kind of contest.
func OnTheEve(t *testing.T, kind contest.Kind) (p *Player, taps []string) {
	t.Helper()
	for seed := range dice.Seed(50) {
		var a reign.Answer
		r := sample.HistoryUntil(seed, func(r *reign.Reign) (found bool) {
			a, found = sample.Fightable(r, kind)
			return found
		})
		if r.Phase() == reign.Ended {
			continue
		}
		for _, plate := range r.Face().Plates {
			for _, member := range append(plate.Members, plate) {
				if member.Response == r.Card().Responses[a.Response] {
					taps = slices.Compact([]string{plate.Label, member.Label})
				}
			}
		}
		p = Start(t, HostOnDisk(t, career.New(1)), "splash", Phone)
		p.Session.Keep(reignui.Founded(r), func(error) {})
		p.Tap("REIGN", "Continue william-i")
		return p, taps
	}
	t.Fatalf("history never comes to a %s", kind.Name())
	return nil, nil
}

// Record returns a figure that the chronicle shows.
func (p *Player) Record(chapter, label string) int {
	p.T.Helper()
	for _, c := range modes.Chapters() {
		for _, r := range c.Records {
			if c.Title == chapter && r.Label == label {
				return r.Of(p.Session.Saved())
			}
		}
	}
	p.T.Fatalf("%s has no %s", chapter, label)
	return 0
}
