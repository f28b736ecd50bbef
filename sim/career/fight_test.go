package career

import (
	"testing"

	"throne/sim/duel"
)

func TestALossMeansTwentyMinutesInTheInfirmaryOrOneEnergy(t *testing.T) {
	expect(t, "after a win", win(t, crowned(t, 1), Fight{}).InfirmaryLeft(epoch), 0)
	s := lose(t, crowned(t, 1), Fight{})
	expect(t, "pay", [...]int32{s.Stars, s.Gems, s.Energy}, [...]int32{0, 50, 10})
	if _, err := s.Apply(Fight{}, epoch.plus(20*minute-1)); err == nil {
		t.Error("he fought a second early")
	}
	mustApply(t, s, Redeem{}, SetTactic{duel.Warden}, EnterRequiem{}, Forge{})
	expect(t, "the next bout's time", last(mustApply(t, wait(t, s, 20*minute), Fight{})).At, epoch.plus(20*minute))
	expect(t, "energy", mustApply(t, s, LeaveInfirmary{}, Fight{}).Energy, 9)
}

func TestEnergyReturnsEveryHalfHourUpToTen(t *testing.T) {
	s := crowned(t, 1)
	for range 3 {
		s = mustApply(t, lose(t, s, Fight{}), LeaveInfirmary{})
	}
	for after, want := range map[Span]int32{30*minute - 1: 7, 30 * minute: 8, 89 * minute: 9, 90 * minute: 10, day: 10} {
		expect(t, "energy", wait(t, s, after).Energy, want)
	}
}

func TestAWinPaysStarsByTheTPGained(t *testing.T) {
	for gain, want := range map[int32]int32{12: 1, 15: 1, 16: 2, 20: 2, 21: 3, 24: 3} {
		expect(t, "stars", starsFor(gain), want)
	}
	s := win(t, crowned(t, 1), Fight{})
	expect(t, "stars held and noted", [2]int32{s.Stars, s.Stars}, [2]int32{starsFor(s.TP), last(s).Stars})
}

func TestTheFirstWinOfEachUTCDayPaysFiveGems(t *testing.T) {
	s := crowned(t, 1)
	for _, c := range []struct {
		after Span
		gems  int32
	}{{0, 5}, {0, 0}, {12*hour - 1, 0}, {1, 5}, {-day, 0}, {-40 * day, 0}, {day, 5}} {
		s = win(t, wait(t, s, c.after), Fight{})
		expect(t, "gems", last(s).Gems, c.gems)
	}
	expect(t, "gems held", s.Gems, 65)
}

func TestEachPiecePaysItsGemsOnce(t *testing.T) {
	s := win(t, crowned(t, 1), Fight{})
	s.Birth.Rolled = duel.Stats{10, 10, 10, 1, 10, 1} // strong enough to win at the top
	for _, want := range []int32{25, 0} {
		for piece := Knight; piece <= Sovereign; piece++ {
			s.TP = 180*int32(piece) - 1
			s = win(t, s, Fight{})
			expect(t, piece.String(), last(s).Gems, want)
		}
	}
}

func TestARequiemWinHasItsOwnTPAndPaysDouble(t *testing.T) {
	before := mustApply(t, standingAt(crowned(t, 1), 600), EnterRequiem{})
	s := win(t, before, Fight{Requiem: true})
	b := last(s)
	if !b.Requiem || !b.Ranked || b.Sides[duel.A].TP != 0 || b.Sides[duel.B].TP > 120 {
		t.Errorf("got %+v", b)
	}
	expect(t, "run", s.Requiem, RequiemRun{RequiemRunning, b.Change, 1})
	expect(t, "stars and gems", [2]int32{s.Stars, s.Gems}, [2]int32{2 * starsFor(b.Change), 55})
	expect(t, "Standard standing", s.Player(), before.Player())
	expect(t, "after a loss in Standard", lose(t, s, Fight{}).Requiem, s.Requiem)
}

func TestALossOrAMeltEndsTheRequiemRunForTheSeason(t *testing.T) {
	running := mustApply(t, standingAt(crowned(t, 1), 600), EnterRequiem{})
	s := lose(t, running, Fight{Requiem: true})
	expect(t, "after a loss", s.Requiem.Status, RequiemEnded)
	expect(t, "Standard standing", s.Player(), running.Player())
	expect(t, "infirmary", s.InfirmaryLeft(epoch), 20*minute)
	mustApply(t, s, LeaveInfirmary{}, Fight{})
	expect(t, "next season", wait(t, s, 28*day).Requiem, RequiemRun{})
	expect(t, "after a melt", mustApply(t, running, Forge{}).Requiem.Status, RequiemEnded)
	expect(t, "after a melt before entering", mustApply(t, crowned(t, 1), Forge{}).Requiem.Status, RequiemOpen)
}
