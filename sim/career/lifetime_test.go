package career

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"throne/sim/dice"
	"throne/sim/duel"
)

// TestTwoYearsOfPlay drives a career with random commands and a wayward clock,
// and audits every step.
func TestTwoYearsOfPlay(t *testing.T) {
	d := dice.New(7)
	s, now := New(7), epoch
	seen := map[string]bool{}
	for step, played := 0, Span(0); played < Span(scaled(730, 30))*day; step++ {
		passed, jump := nextGap(&d, step)
		played, now = played+passed, now.plus(passed+jump)
		frozen := snapshot(s)
		visited, _ := s.Apply(Visit{}, now)
		auditVisit(t, s, visited, now)

		c := anyCommand(&d, visited)
		next, err := visited.Apply(c, now)
		if err == nil {
			auditCommand(t, visited, next, c)
			seen[fmt.Sprintf("%T", c)] = true
		} else if !reflect.DeepEqual(next, visited) {
			t.Errorf("the refused %#v changed the career", c)
		}
		// A second future from the same state would show in any shared array.
		kept := snapshot(next)
		_, _ = visited.Apply(anyCommand(&d, visited), now)
		if !reflect.DeepEqual(s, frozen) || !reflect.DeepEqual(next, kept) {
			t.Error("a later command changed an earlier state")
		}
		expect(t, "validity", next.Validate(), nil)
		s = next
		if step%25 == 0 {
			s = throughJSON(t, s)
		}
		if t.Failed() {
			t.Fatalf("at step %d, %#v", step, c)
		}
	}
	if !testing.Short() && (len(seen) != 13 || len(s.Seasons) != seasonsKept || s.PeakRank < Bishop) {
		t.Errorf("the run was too tame: %v, %d seasons, up to %s", seen, len(s.Seasons), s.PeakRank)
	}
}

// nextGap returns the real time until the next command, and how far the clock
// is moved besides.
func nextGap(d *dice.Dice, step int) (passed, jump Span) {
	upTo := func(most Span) Span { return Span(d.Roll(int32(most))) }
	passed = upTo(10 * minute)
	if d.Roll(12) == 0 {
		passed = upTo(3 * day)
	}
	period := scaled(1000, 150)
	switch {
	case step%period == 50:
		jump = 30*day + upTo(400*day)
	case step%period == 100:
		jump = -34*day - upTo(100*day)
	case step%40 == 20:
		jump = -upTo(2 * day)
	}
	return passed, jump
}

// anyCommand includes many that will be refused.
func anyCommand(d *dice.Dice, s State) Command {
	if !s.Forged() || d.Roll(300) == 0 || s.ForgeLeft(s.Clock) > 0 && d.Roll(10) == 0 {
		return Forge{Sure: d.Roll(2) == 0}
	}
	crown := Crown{Name: []string{"Olaf", " Ярослав ", "", "王"}[d.Roll(4)]}
	crown.Points[d.Roll(6)] = d.Roll(4) - 1
	var loadout duel.Loadout
	for range 20 {
		loadout.Equip(s.Owned[d.Roll(s.OwnedCount())])
	}
	commands := []Command{
		Fight{}, Fight{}, Fight{}, Fight{}, Fight{}, Fight{Requiem: true}, LeaveInfirmary{}, LeaveInfirmary{},
		crown, SetTactic{duel.Tactic(d.Roll(5))}, SetLoadout{loadout}, SetLoadout{RandomKing(dice.Seed(s.Duels), 1).Loadout},
		Redeem{}, Redeem{Pick: duel.RelicID(d.Roll(102))}, BuyDecree{}, SkipCooldown{WithStars: d.Roll(2) == 0},
		EnterRequiem{}, AcknowledgeSeason{}, Wear{Attire{Crown: Skin(d.Roll(8)), Cape: Skin(d.Roll(2))}}, Visit{},
	}
	return commands[d.Roll(int32(len(commands)))]
}

func auditVisit(t *testing.T, s, next State, now Instant) {
	t.Helper()
	still := s
	still.Clock = next.Clock
	expect(t, "due again", next.Due(now), false)
	expect(t, "game time", next.Clock, now)
	expect(t, "due", s.Due(now), now < s.Clock || !reflect.DeepEqual(next, still))
	passed := Span(max(now-s.Clock, 0))
	arrivals := func(left, every Span) int32 {
		if left == 0 {
			return 0
		}
		return int32((passed + every - left) / every)
	}
	ended := arrivals(s.SeasonLeft(s.Clock), 28*day)
	expect(t, "charges", next.Charges, min(3, s.Charges+arrivals(s.CandleLeft(s.Clock), 72*hour)))
	expect(t, "energy", next.Energy, min(10, s.Energy+arrivals(s.EnergyLeft(s.Clock), 30*minute)))
	expect(t, "wealth", wealth(next), wealth(s))
	if now < s.Clock || s.nextStanding(now) >= 0 {
		return // the tests of a wrong clock audit these
	}
	expect(t, "season", next.Season, s.Season+ended)
	expect(t, "TP", next.TP, s.TP>>ended)
	expect(t, "the same house", slices.Equal(next.House, s.House), ended == 0)
	expect(t, "at most an award a season", len(next.Cosmetics) <= len(s.Cosmetics)+int(ended), true)
}

type ledger struct{ stars, gems, dust, relics int32 }

func wealth(s State) ledger { return ledger{s.Stars, s.Gems, s.Dust, s.OwnedCount()} }

// auditCommand checks that c moved only what it should, by the published sums.
func auditCommand(t *testing.T, s, next State, c Command) {
	t.Helper()
	want, charges, energy, tp := wealth(s), s.Charges, s.Energy, s.TP
	switch c := c.(type) {
	case Forge:
		expect(t, "cooldown before a forge", s.ForgeLeft(s.Clock), 0)
		tp = 0
	case SkipCooldown:
		if c.WithStars {
			want.stars -= 50
		} else {
			want.gems -= 25
		}
	case BuyDecree:
		want.dust -= 150
	case Redeem:
		charges--
		if s.Owns(next.LastDraw.Relic) {
			want.dust += 30
		} else {
			want.relics++
		}
	case LeaveInfirmary:
		energy--
	case Fight:
		b := last(next)
		want.stars, want.gems = want.stars+b.Stars, want.gems+b.Gems
		if !c.Requiem {
			tp += b.Change
		}
		expect(t, "infirmary before a duel", s.InfirmaryLeft(s.Clock), 0)
		expect(t, "paid", b.Stars > 0, b.Won)
		expect(t, "injured", next.InfirmaryLeft(s.Clock) > 0, !b.Won)
		expect(t, "the same rival again", b.Sides[duel.B].King == last(s).Sides[duel.B].King, false)
	}
	expect(t, "wealth", wealth(next), want)
	expect(t, "charges, energy and TP", [...]int32{next.Charges, next.Energy, next.TP}, [...]int32{charges, energy, tp})
	expect(t, "best rank", next.BestRank, max(s.BestRank, RankAt(tp).Piece))
	expect(t, "cosmetics kept", slices.Equal(next.Cosmetics, s.Cosmetics), true)
}

func throughJSON(t *testing.T, s State) State {
	t.Helper()
	data, err := json.Marshal(s)
	if err != nil {
		t.Fatal(err)
	}
	var back State
	if err := json.Unmarshal(data, &back); err != nil || !reflect.DeepEqual(back, s) {
		t.Fatalf("%s read back as %+v: %v", data, back, err)
	}
	return back
}
