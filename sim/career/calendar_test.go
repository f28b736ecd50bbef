package career

import (
	"fmt"
	"slices"
	"testing"

	"throne/sim/dice"
)

// sovereign is a day into season 1, with 900 TP and a Requiem run of 9 wins.
func sovereign(t *testing.T) State {
	t.Helper()
	s := standingAt(crowned(t, 1), 900)
	s.Requiem = RequiemRun{RequiemRunning, 200, 9}
	return wait(t, s, day)
}

// seasonal words all that a wrong clock must leave alone.
func seasonal(s State) string {
	return fmt.Sprintf("season %d until %d against %s, %d TP, best %v of %v, run %v, won %v, wears %v",
		s.Season, s.SeasonEnds, s.House[0].King.Name, s.TP, s.BestRank, s.PeakRank, s.Requiem, s.Cosmetics, s.Worn)
}

// visit opens the game at each of some readings of the clock.
func visit(t *testing.T, s State, readings ...Instant) State {
	t.Helper()
	for _, now := range readings {
		s = wait(t, s, Span(now-s.Clock))
		expect(t, "validity", s.Validate(), nil) // which holds each timer to its length
		expect(t, "due again", s.Due(now), false)
	}
	return s
}

func TestAWrongClockThatIsPutRightCostsNothing(t *testing.T) {
	first := sovereign(t)
	second := win(t, mustApply(t, wait(t, first, 30*day), EnterRequiem{}, Wear{Attire{Crown: 6}}), Fight{Requiem: true})
	for _, s := range []State{first, second} {
		for _, off := range []Span{365 * day, 28 * day, 20 * day, hour, -hour, -5 * day, -31 * day, -365 * day, -50 * 365 * day} {
			for _, later := range []Span{minute, 60 * day} {
				now := s.Clock.plus(later)
				got := visit(t, s, s.Clock.plus(off), now)
				expect(t, fmt.Sprintf("%d s off", off), seasonal(got), seasonal(visit(t, s, now)))
			}
		}
	}
}

func TestSteppingTheDateMonthByMonthCostsNothing(t *testing.T) {
	for _, step := range []Span{30 * day, -30 * day} {
		s := sovereign(t)
		wrong := s
		for range standingsKept + 3 {
			wrong = wait(t, wrong, step)
		}
		expect(t, "the career", seasonal(visit(t, wrong, s.Clock)), seasonal(s))
	}
}

func TestDuelsUnderAWrongClockCount(t *testing.T) {
	for _, off := range []Span{365 * day, -31 * day} {
		s := sovereign(t)
		wrong := win(t, wait(t, s, off), Fight{})
		gain := last(wrong).Change
		wrong.Requiem.Status = RequiemRunning
		right := visit(t, win(t, wrong, Fight{Requiem: true}), s.Clock)
		expect(t, "TP", right.TP, 900+gain)
		expect(t, "Requiem wins", right.Requiem.Wins, 10)
	}
}

func TestACareerBegunBeforeTheClockWasSetLosesNoSeason(t *testing.T) {
	s, _ := New(1).Apply(Forge{}, 1000)
	s = visit(t, standingAt(s, 300), epoch)
	expect(t, "season and TP", [...]int32{s.Season, s.TP}, [...]int32{1, 300})
}

func TestACareerBegunAYearAheadIsNotTakenBackAYearLater(t *testing.T) {
	s := wait(t, sovereign(t), -365*day)
	s.Duels += 1000
	for range 54 {
		s = wait(t, s, 7*day)
	}
	expect(t, "season", s.Season, 14)
}

// wrongClock returns how far off a clock is: by hours, weeks or years, either way.
func wrongClock(d *dice.Dice) Span {
	most := [...]Span{day, 40 * day, 40 * day, 800 * day}[d.Roll(4)]
	return Span(d.Roll(int32(2*most))) - most
}

// anyPlay is a duel in either league, or now and then something else that a season bears on.
func anyPlay(d *dice.Dice, s State) Command {
	roll := d.Roll(100)
	switch {
	case !s.Crowned():
		return Crown{Name: "Olaf"}
	case roll == 0:
		return Forge{Sure: true}
	case roll < 30 && s.Requiem.Status == RequiemOpen:
		return EnterRequiem{}
	case roll < 30 && s.Requiem.Status == RequiemRunning:
		return Fight{Requiem: true}
	default:
		return Fight{}
	}
}

// play ignores the infirmary and the forge's heat, from which a wrong clock may free a player early.
func play(t *testing.T, s State, c Command) State {
	t.Helper()
	s.InfirmaryEnds = 0
	s.ForgeCools = 0
	return mustApply(t, s, c)
}

func TestAYearOfWrongClocksLeavesACareerAsItWouldHaveBeen(t *testing.T) {
	for seed := range dice.Seed(scaled(2, 1)) {
		d := dice.New(seed)
		s := sovereign(t)
		twin := s // whose clock is always right
		for now := s.Clock; now < epoch.plus(Span(scaled(365, 90))*day) && !t.Failed(); {
			now = now.plus(Span(d.Roll(int32(5 * day))))
			if d.Roll(40) == 0 {
				now = now.plus(60 * day)
			}
			if d.Roll(4) == 0 {
				s = throughJSON(t, visit(t, s, now.plus(wrongClock(&d))))
				continue
			}
			s = visit(t, s, now)
			twin = visit(t, twin, now)
			expect(t, fmt.Sprintf("seed %d at %d", seed, now), seasonal(s), seasonal(twin))
			for n := d.Roll(4); n > 0 && !t.Failed(); n-- {
				c := anyPlay(&d, s)
				s = play(t, s, c)
				twin = play(t, twin, c)
			}
		}
	}
}

// copyPlay gives twin what c has just given s.
func copyPlay(twin *State, s State, c Command) {
	_, melted := c.(Forge)
	_, fought := c.(Fight)
	b := last(s)
	switch {
	case melted:
		twin.melt()
	case c == EnterRequiem{}:
		twin.Requiem.Status = max(twin.Requiem.Status, RequiemRunning)
	case !fought:
	case !b.Requiem:
		twin.TP = max(twin.TP+b.Change, 0)
	case twin.Requiem.Status == RequiemEnded:
	case b.Won:
		twin.Requiem = RequiemRun{RequiemRunning, twin.Requiem.TP + b.Change, twin.Requiem.Wins + 1}
	default:
		twin.Requiem.Status = RequiemEnded
	}
}

func TestAYearOfPlayUnderWrongClocksLosesNothing(t *testing.T) {
	for seed := range dice.Seed(scaled(2, 1)) {
		d := dice.New(seed)
		s := sovereign(t)
		twin := s // whose clock is always right, and who has the same results
		do := func(c Command) {
			s = play(t, s, c)
			copyPlay(&twin, s, c)
		}
		duel := func() {
			for fought := s.Duels; s.Duels == fought; {
				do(anyPlay(&d, s))
			}
		}
		for now := s.Clock; now < epoch.plus(Span(scaled(365, 90))*day) && !t.Failed(); {
			now = now.plus(Span(d.Roll(int32(6 * day))))
			s = visit(t, s, now)
			twin = wait(t, twin, Span(now-twin.Clock))
			duel()
			before := s
			twin.Requiem = s.Requiem // which an earlier spell may have added to
			// Only a duel shows which season is the true one, so a spell has one on each side, within a season.
			for spell := d.Roll(6) - 2; spell > 0; spell-- {
				now = min(now.plus(Span(d.Roll(int32(day)))), twin.SeasonEnds-1)
				s = visit(t, s, now.plus(wrongClock(&d)))
				for range d.Roll(4) {
					do(anyPlay(&d, s))
				}
			}
			s = visit(t, s, now)
			lostRun := twin.Requiem.Status != RequiemEnded && (s.Requiem.Wins < twin.Requiem.Wins || s.Requiem.Status == RequiemEnded)
			lostLook := slices.ContainsFunc(before.Cosmetics, func(c Cosmetic) bool { return !slices.Contains(s.Cosmetics, c) })
			if s.SeasonEnds != twin.SeasonEnds || s.Season != twin.Season || s.TP < twin.TP || lostRun || lostLook {
				t.Errorf("seed %d at %d:\n got %s\nwant %s", seed, now, seasonal(s), seasonal(twin))
			}
			duel()
		}
	}
}
