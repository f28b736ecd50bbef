package bot

import (
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"throne/sim/dice"
	"throne/sim/phalanx"
	"throne/sim/phalanx/card"
	"throne/sim/phalanx/combat"
)

// winsOf counts a bot's wins, with seats alternating.
func winsOf(bot, rival Level, games int) (wins int) {
	for game := range games {
		seat, bots := phalanx.Seat(game%2), [2]Level{rival, rival}
		bots[seat] = bot
		if SelfPlay(phalanx.Setup{Rules: phalanx.Standard(), Seed: dice.Seed(game)}, bots).WonBy(seat) {
			wins++
		}
	}
	return wins
}

func TestEachBotBeatsTheOneBelow(t *testing.T) {
	if testing.Short() {
		t.Skip("plays hundreds of matches")
	}
	for _, c := range []struct {
		bot, rival   Level
		games, least int
	}{{Greedy, Random, 1000, 800}, {Veteran, Greedy, 40, 24}, {Master, Greedy, 4, 3}} {
		if wins := winsOf(c.bot, c.rival, c.games); wins < c.least {
			t.Errorf("%s beats %s in %d of %d games", c.bot, c.rival, wins, c.games)
		}
	}
}

// midMatch plays up to some random actions, and stops short of the end.
func midMatch(seed dice.Seed, mode combat.Mode, actions int) phalanx.Match {
	rules := phalanx.Standard()
	rules.Mode = mode
	m, d := phalanx.NewMatch(rules, seed), dice.New(seed)
	for range actions {
		next := m
		_ = next.Play(random(&m.Position, &d))
		if next.Over() {
			break
		}
		m = next
	}
	return m
}

func TestAChoiceIsLegalWhateverTheSlices(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed := dice.Seed(rapid.Uint64().Draw(t, "seed"))
		m := midMatch(seed, combat.Mode(rapid.IntRange(0, 1).Draw(t, "mode")), rapid.IntRange(0, 90).Draw(t, "actions"))
		v, level := m.View(m.Awaited()), Level(rapid.IntRange(0, int(Veteran)).Draw(t, "level"))
		s, slice := level.Start(&v, seed), rapid.IntRange(1, 20).Draw(t, "slice")
		for done := false; !done; {
			done = s.Step(slice)
		}
		if want := level.Choose(&v, seed); s.Best() != want || m.Check(want) != nil {
			t.Fatalf("%s chose %v in slices and %v at once: %v", level, s.Best(), want, m.Check(want))
		}
	})
}

func TestMasterWorksInSmallSlicesAndChoosesAlikeOnEveryMachine(t *testing.T) {
	const units, mostPositions = 50, 5000
	var chosen []string
	for _, actions := range []int{0, 9, 16, 21, 30, 41} {
		m := midMatch(1, combat.Cumulative, actions)
		v := m.View(m.Awaited())
		s := Master.Start(&v, 1)
		for done := false; !done; {
			before := s.look.positions
			done = s.Step(units)
			if s.look.positions-before > mostPositions {
				t.Errorf("after %d actions a slice visited %d positions", actions, s.look.positions-before)
			}
		}
		chosen = append(chosen, s.Best().String())
	}
	got, want := strings.Join(chosen, ", "), "1 deploy KD 1, 0 deploy 4D 1, 0 attack 2, 1 reinforce TC, 0 attack 1, 0 attack 2"
	if got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestSearchersTakeAWinAndNeverForfeit(t *testing.T) {
	m := midMatch(2, combat.Cumulative, 16)
	host, guest := &m.Sides[phalanx.Host], &m.Sides[phalanx.Guest]
	for _, unit := range guest.Board[2] {
		guest.Graveyard.Push(unit.Card)
	}
	guest.Board[2], guest.Life = combat.Column{}, host.Board[2][combat.Front].Card.Value()
	host.PassRun = phalanx.PassesInARow
	v := m.View(phalanx.Host)
	for _, level := range []Level{Veteran, Master} {
		s, after := level.Start(&v, 1), m
		s.Step(math.MaxInt32)
		_ = after.Play(s.Best())
		best, _ := s.Chance(s.Best())
		if pass, tried := s.Chance(phalanx.Action{}); !after.Outcome.WonBy(phalanx.Host) || best != certain || pass != 0 || !tried {
			t.Errorf("%s chose %v at %d, and put passing at %d", level, s.Best(), best, pass)
		}
	}
}

func TestAnAttackIsFutileIfNothingLasts(t *testing.T) {
	jack, king := card.New(card.Jack, card.Clubs), card.New(card.King, card.Clubs)
	for _, c := range []struct {
		mode combat.Mode
		hp   card.Points
		want bool
	}{{combat.Cumulative, 11, false}, {combat.Cumulative, 1, true}, {combat.Classic, 11, true}} {
		p := phalanx.Position{Rules: phalanx.Standard()}
		p.Rules.Mode = c.mode
		p.Sides[0].Board[0][0], p.Sides[1].Board[0][0] = combat.Fresh(jack), combat.Unit{Card: king, HP: c.hp}
		if futile(&p, phalanx.Action{Verb: phalanx.Attack}) != c.want {
			t.Errorf("%+v is wrong", c)
		}
	}
}

func TestChanceFollowsTheLogisticCurve(t *testing.T) {
	for s := score(-9000); s <= 9000; s += 37 {
		got, want := s.chance(), 1000/(1+math.Exp(-float64(s)/1000))
		if math.Abs(float64(got)-want) > 4 {
			t.Errorf("%d gives %d, want %.0f", s, got, want)
		}
	}
}

func TestLevelsHaveNamesAndRisingRatings(t *testing.T) {
	var read Level
	for level := range LevelCount {
		if err := read.UnmarshalText([]byte(level.Name())); err != nil || read != level || level.Blurb() == "" {
			t.Errorf("%s reads as %s, %v", level, read, err)
		}
		if r := level.Rating(); !r.Valid() || r.Provisional() || level > 0 && r.Value <= (level-1).Rating().Value {
			t.Errorf("%s is rated %+v", level, r)
		}
	}
	if err := read.UnmarshalText([]byte("mastr")); err == nil || !strings.Contains(err.Error(), `nearest is "master"`) {
		t.Errorf("got %v", err)
	}
}

// BenchmarkRandomMatch plays as a search does, or with ledger and witnesses.
func BenchmarkRandomMatch(b *testing.B) {
	d := dice.New(1)
	b.Run("bare", func(b *testing.B) {
		for seed := dice.Seed(0); b.Loop(); seed++ {
			for m := phalanx.NewMatch(phalanx.Standard(), seed); !m.Over(); {
				_ = m.Play(random(&m.Position, &d))
			}
		}
	})
	b.Run("ledger", func(b *testing.B) {
		for seed := dice.Seed(0); b.Loop(); seed++ {
			l, _ := phalanx.Open(phalanx.Setup{Rules: phalanx.Standard(), Seed: seed})
			for !l.Over() {
				v := l.View(l.Awaited())
				_, _ = l.Play(random(&v.Position, &d))
			}
		}
	})
}

func BenchmarkMove(b *testing.B) {
	for _, level := range []Level{Veteran, Master} {
		b.Run(level.String(), func(b *testing.B) {
			most := 0
			for i := 0; b.Loop(); i++ {
				m := midMatch(dice.Seed(i), combat.Cumulative, i%60)
				v := m.View(m.Awaited())
				s := level.Start(&v, 1)
				s.Step(math.MaxInt32)
				most = max(most, s.look.positions)
			}
			b.ReportMetric(float64(most), "most-positions")
		})
	}
}
