package coach

import (
	"flag"
	"math"
	"testing"

	"throne/internal/testkit/must"
	"throne/sim/dice"
	"throne/sim/phalanx"
	"throne/sim/phalanx/bot"
	"throne/sim/phalanx/combat"
)

var (
	reviewed  = flag.Int("reviewed", 0, "check the review's chances on this many matches in each damage mode")
	firstSeed = flag.Int("first-seed", 50_000, "the seed of the first of those matches")
	gamesEach = flag.Int("games-each", 4, "how often to play out each figure of a mark")
)

// carelessMatch is between two of Greedy and Veteran, who make one move in eight at random.
func carelessMatch(setup phalanx.Setup, d *dice.Dice) *phalanx.Ledger {
	l := must.Get(phalanx.Open(setup))
	levels := [2]bot.Level{bot.Greedy + bot.Level(d.Roll(2)), bot.Greedy + bot.Level(d.Roll(2))}
	for !l.Over() {
		v := l.View(l.Awaited())
		level := levels[v.Viewer]
		if d.Roll(8) == 0 {
			level = bot.Random
		}
		must.Get(l.Play(level.Choose(&v, bot.MoveSeed(setup.Seed, len(l.Entries())))))
	}
	return l
}

// playOut deals the cards that a viewer cannot see, takes his action, and lets Veteran
// finish the match. It returns 100 for a win and 50 for a draw.
func playOut(v *phalanx.View, a phalanx.Action, d *dice.Dice) float64 {
	m := v.Imagine(d)
	for m.Play(a) == nil && !m.Over() {
		next := m.View(m.Awaited())
		a = bot.Veteran.Choose(&next, dice.Seed(d.Roll(math.MaxInt32)))
	}
	switch {
	case m.Outcome.WonBy(v.Viewer):
		return 100
	case m.Outcome.Decisive():
		return 0
	default:
		return 50
	}
}

// tenth sums the percentages that fall in one tenth, and how their games ended.
type tenth struct{ games, said, scored float64 }

func TestTheReviewsChancesComeTrue(t *testing.T) {
	if *reviewed == 0 {
		t.Skip("runs only with -reviewed")
	}
	for _, mode := range []combat.Mode{combat.Cumulative, combat.Classic} {
		t.Run(mode.String(), func(t *testing.T) {
			for i, sum := range measureTenths(mode) {
				if sum.games == 0 {
					continue
				}
				said := sum.said / sum.games
				scored := sum.scored / sum.games
				t.Logf("from %d%%: said %.1f, scored %.1f in %.0f games", 10*i, said, scored, sum.games)
				if math.Abs(said-scored) > 10 {
					t.Errorf("the tenth from %d%% is out by over 10 points", 10*i)
				}
			}
		})
	}
}

// measureTenths plays out both figures of each mark, until their tenth has enough games.
func measureTenths(mode combat.Mode) (tenths [10]tenth) {
	enough := float64(*gamesEach * *reviewed / 2)
	for n := range *reviewed {
		setup := phalanx.Setup{Rules: phalanx.Standard(), Seed: dice.Seed(*firstSeed + n)}
		setup.Rules.Mode = mode
		d := dice.New(setup.Seed.Split(9))
		l := carelessMatch(setup, &d)
		for _, mark := range marksOf(l) {
			v := l.Rewind(mark.Entry).View(phalanx.Host)
			chances := [...]bot.Chance{mark.Chance, mark.Chance + mark.Cost}
			for i, a := range [...]phalanx.Action{mark.Played, mark.Better} {
				sum := &tenths[min(9, chances[i].Percent()/10)]
				for game := 0; game < *gamesEach && sum.games < enough; game++ {
					sum.games++
					sum.said += float64(chances[i].Percent())
					sum.scored += playOut(&v, a, &d)
				}
			}
		}
	}
	return tenths
}

func TestCalibrationKeepsTheOrderOfMovesAndWhatIsCertain(t *testing.T) {
	for estimate := range bot.Chance(1000) {
		if calibrated(estimate) > calibrated(estimate+1) {
			t.Fatalf("%d gives more than the next", estimate)
		}
	}
	if calibrated(0) != 0 || calibrated(1000) != 1000 {
		t.Error("a certain result is in doubt")
	}
}

// In this match Master faults the attack of turn 62, and thinks it cost half the chance.
// The host in fact wins nine games in ten after either move.
func TestAClassicReviewMarksOnlyWhatPlayingOutConfirms(t *testing.T) {
	if testing.Short() {
		t.Skip("reviews a whole match")
	}
	setup := phalanx.Setup{Rules: phalanx.Standard(), Seed: 110_013}
	setup.Rules.Mode = combat.Classic
	r := NewReview(carelessMatch(setup, new(dice.New(setup.Seed.Split(9)))), phalanx.Host)
	for r.next < len(r.decisions) {
		r.Step(math.MaxInt32)
	}
	if len(r.suspects) == 0 || r.suspects[0].decision.view.Turn != 62 {
		t.Fatalf("the suspects are %+v", r.suspects)
	}
	r.suspects = r.suspects[:1]
	for done := false; !done; {
		done = r.Step(7)
	}
	if len(r.Marks()) > 0 {
		t.Errorf("the marks are %+v", r.Marks())
	}
}

func TestAReviewsProgressOnlyRisesAndEndsAtAHundred(t *testing.T) {
	if testing.Short() {
		t.Skip("reviews whole matches")
	}
	for _, mode := range []combat.Mode{combat.Cumulative, combat.Classic} {
		setup := phalanx.Setup{Rules: phalanx.Standard(), Seed: 110_013}
		setup.Rules.Mode = mode
		r := NewReview(carelessMatch(setup, new(dice.New(setup.Seed.Split(9)))), phalanx.Host)
		for was := 0; !r.Step(50); was = r.Percent() {
			if now := r.Percent(); now < was || now >= 100 {
				t.Fatalf("in %v damage, it went from %d%% to %d%% unfinished", mode, was, now)
			}
		}
		if r.Percent() != 100 {
			t.Errorf("in %v damage, it ended at %d%%", mode, r.Percent())
		}
	}
}
