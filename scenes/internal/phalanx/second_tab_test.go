package phalanx_test

import (
	"slices"
	"testing"
	"time"

	"throne/internal/save"
	"throne/scenes/internal/drive"
	"throne/sim/career"
	"throne/sim/phalanx/bot"
)

func TestAFinishedGameDoesNotComeBackInASecondTab(t *testing.T) {
	for mode, opening := range map[string][]string{"Phalanx": {"PHALANX", "Greedy"}, "Skirmish": {"SKIRMISH", "FIGHT"}} {
		t.Run(mode, func(t *testing.T) {
			giveUp := func(p *drive.Player) {
				p.Await()
				p.Tap("Resign", "Resign")
			}
			first := drive.Start(t, drive.HostWith(t, career.New(1)), "splash", drive.Phone)
			first.Tap(opening...)
			first.Await()
			trail, menu := first.Trail(), first.Screens()[:2]
			open := first.Duplicate(trail)
			giveUp(first)

			if reloaded := first.Duplicate(trail); !slices.Equal(reloaded.Screens(), menu) {
				t.Errorf("a reloaded tab opens %v", reloaded.Screens())
			}
			open.Session.Set(func(s *save.Settings) { s.Muted = true }) // which loads the other tab's progress
			giveUp(open)
			open.Expect("Caught up")
			if lost := open.Phalanx().Tallies[bot.Greedy].Lost + open.Skirmish().Tally.Lost; lost != 1 {
				t.Errorf("the game was lost %d times", lost)
			}
		})
	}
}

func TestAReloadedTabTakesUpAMatchWhereTheOtherLeftIt(t *testing.T) {
	first := drive.Start(t, drive.HostWith(t, career.New(1)), "splash", drive.Phone)
	first.Tap("PHALANX", "Greedy")
	trail := first.Trail()
	first.Contest(bot.Greedy, 3)
	if got := first.Duplicate(trail).Ledger(); got.Hash() != first.Ledger().Hash() {
		t.Errorf("it has %d moves of %d", len(got.Entries()), len(first.Ledger().Entries()))
	}
}

func TestAnAbsenceWidensTheRatingAgainstBots(t *testing.T) {
	deviationAfter := func(absence time.Duration) float64 {
		p := drive.Start(t, drive.HostWith(t, career.New(1)), "muster", drive.Phone)
		p.Tap("Greedy", "Resign", "Resign")
		p.Pass(absence)
		p.Await()
		p.Tap("PLAY AGAIN", "Resign", "Resign")
		return p.Phalanx().Rating.Deviation
	}
	soon, late := deviationAfter(time.Hour), deviationAfter(300*24*time.Hour)
	if late <= soon {
		t.Errorf("the deviation is %v after an hour, and %v after 300 days", soon, late)
	}
}
