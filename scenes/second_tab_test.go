package scenes

import (
	"slices"
	"testing"
	"time"

	"throne/internal/save"
	"throne/sim/career"
	"throne/sim/phalanx/bot"
)

// duplicate opens a second copy of the game on the same files, at the end of a trail.
func (p *player) duplicate(trail save.Trail) *player {
	other := &player{Follow(p.host, SampleSeed+1, trail), p.t, p.host}
	other.Resize(phone)
	other.settle()
	return other
}

func TestAFinishedGameDoesNotComeBackInASecondTab(t *testing.T) {
	for mode, opening := range map[string][]string{"Phalanx": {"PHALANX", "Greedy"}, "Skirmish": {"SKIRMISH", "FIGHT"}} {
		t.Run(mode, func(t *testing.T) {
			giveUp := func(p *player) {
				p.await()
				if mode == "Phalanx" {
					p.tap("Resign", "Resign")
				} else {
					p.tap("Resign", "Resign")
				}
			}
			first := start(t, hostWith(t, career.New(1)), "splash", phone)
			first.tap(opening...)
			first.await()
			trail, menu := first.Trail(), first.screens()[:2]
			open := first.duplicate(trail)
			giveUp(first)

			if reloaded := first.duplicate(trail); !slices.Equal(reloaded.screens(), menu) {
				t.Errorf("a reloaded tab opens %v", reloaded.screens())
			}
			open.Session.Set(func(s *save.Settings) { s.Muted = true }) // which loads the other tab's progress
			giveUp(open)
			open.expect("Caught up")
			if lost := open.phalanx().Tallies[bot.Greedy].Lost + open.skirmish().Tally.Lost; lost != 1 {
				t.Errorf("the game was lost %d times", lost)
			}
		})
	}
}

func TestAReloadedTabTakesUpAMatchWhereTheOtherLeftIt(t *testing.T) {
	first := start(t, hostWith(t, career.New(1)), "splash", phone)
	first.tap("PHALANX", "Greedy")
	trail := first.Trail()
	first.contest(bot.Greedy, 3)
	if got := first.duplicate(trail).ledger(); got.Hash() != first.ledger().Hash() {
		t.Errorf("it has %d moves of %d", len(got.Entries()), len(first.ledger().Entries()))
	}
}

func TestAnAbsenceWidensTheRatingAgainstBots(t *testing.T) {
	deviationAfter := func(absence time.Duration) float64 {
		p := start(t, hostWith(t, career.New(1)), "muster", phone)
		p.tap("Greedy", "Resign", "Resign")
		p.pass(absence)
		p.await()
		p.tap("PLAY AGAIN", "Resign", "Resign")
		return p.phalanx().Rating.Deviation
	}
	if soon, late := deviationAfter(time.Hour), deviationAfter(300*24*time.Hour); late <= soon {
		t.Errorf("the deviation is %v after an hour, and %v after 300 days", soon, late)
	}
}
