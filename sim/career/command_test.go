package career

import (
	"math"
	"reflect"
	"strings"
	"testing"

	"throne/sim/dice"
	"throne/sim/duel"
)

func mustApply(t *testing.T, s State, commands ...Command) State {
	t.Helper()
	for _, c := range commands {
		var err error
		if s, err = s.Apply(c); err != nil {
			t.Fatalf("%#v: %v", c, err)
		}
	}
	return s
}

func crowned(t *testing.T, seed dice.Seed) State {
	t.Helper()
	return mustApply(t, New(seed), Forge{}, Crown{Name: "Harald"})
}

// mythic returns a forged career whose King has all 14 points to place.
func mythic(t *testing.T) State {
	t.Helper()
	s := mustApply(t, New(1), Forge{})
	s.Birth.Tier, s.Birth.Rolled = Mythic, duel.Stats{1, 1, 1, 1, 1, 1}
	return s
}

func TestANewPlayerHasTheStarterRelicsAndNoKing(t *testing.T) {
	s := New(1)
	var got []string
	for _, id := range s.Loadout.Slots() {
		got = append(got, id.String())
	}
	want := []string{"ember-lash", "royal-cleave", "aegis-of-ages", "royal-salve", "", "", ""}
	if !reflect.DeepEqual(got, want) || s.Loadout.Tactic != duel.Brawler || s.Forged() || s.Crowned() || s.TP != 0 {
		t.Errorf("got %+v", s)
	}
	if _, fought := s.LastBout(); fought {
		t.Error("a new career has a last bout")
	}
}

func TestForgingAgainFromTheSameSaveRollsTheSameKing(t *testing.T) {
	first, again, other := crowned(t, 1), crowned(t, 1), crowned(t, 2)
	if !reflect.DeepEqual(first, again) || first.Birth == other.Birth {
		t.Errorf("seed 1 rolled %+v and %+v, and seed 2 %+v", first.Birth, again.Birth, other.Birth)
	}
}

func TestCrownTidiesTheNameAndPlacesPointsAFewAtATime(t *testing.T) {
	s := mustApply(t, mythic(t), Crown{Name: " Rene\u0301  II ", Points: duel.Stats{duel.ATT: 9}})
	if s.Name != "René II" || s.FreePoints() != 5 {
		t.Errorf("got %q with %d free points", s.Name, s.FreePoints())
	}
	s = mustApply(t, s, Fight{}) // unplaced points do not stop him
	s = mustApply(t, s, Crown{Name: "Olaf", Points: duel.Stats{duel.VIT: 3, duel.LUC: 2}})
	if k := s.King(); k.Name != "Olaf" || k.Stats != (duel.Stats{10, 1, 4, 1, 1, 3}) || s.FreePoints() != 0 {
		t.Errorf("got %+v with %d free points", k, s.FreePoints())
	}
}

func TestARefusedCommandSaysWhyAndChangesNothing(t *testing.T) {
	forged := mythic(t)
	strong := mustApply(t, forged, Crown{Name: "Harald", Points: duel.Stats{duel.ATT: 9}})
	for _, c := range []struct {
		state   State
		command Command
		reason  string
	}{
		{New(1), Crown{Name: "Olaf"}, "forge a King first"},
		{New(1), Fight{}, "crown your King first"},
		{forged, Fight{}, "crown your King first"},
		{forged, Forge{}, "already have a King"},
		{forged, Crown{Name: " "}, "needs a name"},
		{forged, Crown{Name: "Olaf", Points: duel.Stats{10}}, "from 0 to 9"},
		{forged, Crown{Name: "Olaf", Points: duel.Stats{math.MaxInt32, math.MaxInt32, 2}}, "from 0 to 9"},
		{strong, Crown{Name: "Olaf", Points: duel.Stats{-1, 1}}, "from 0 to 9"},
		{strong, Crown{Name: "Olaf", Points: duel.Stats{0, 3, 3}}, "only 5 points"},
		{strong, Crown{Name: "Olaf", Points: duel.Stats{1}}, "ATT is 11"},
		{strong, SetTactic{duel.TacticCount}, "no tactic"},
	} {
		got, err := c.state.Apply(c.command)
		if err == nil || !strings.Contains(err.Error(), c.reason) || !reflect.DeepEqual(got, c.state) {
			t.Errorf("%#v: got %v, want a mention of %q and the same state", c.command, err, c.reason)
		}
	}
}

func TestTheKingFightsWithTheTacticThatWasSet(t *testing.T) {
	b, _ := mustApply(t, crowned(t, 1), SetTactic{duel.Warden}, Fight{}).LastBout()
	if got := b.Sides[duel.A].King.Tactic; got != duel.Warden {
		t.Errorf("he fought as a %s", got)
	}
}

func TestAFightMovesTPByTheStakeAndNeverBelowZero(t *testing.T) {
	var wins, losses, floored int
	s := crowned(t, 3)
	for n := range 120 {
		s.TP = []int32{0, 5, 300, 900}[n%4]
		next := mustApply(t, s, Fight{})
		b, _ := next.LastBout()
		want, rival := s.Player(), b.Sides[duel.B].TP
		switch {
		case b.Won:
			want.TP, want.Wins = s.TP+Stake(s.TP, rival), s.Wins+1
			wins++
		case s.TP < 12:
			want.TP, want.Losses = 0, s.Losses+1
			floored++
		default:
			want.TP, want.Losses = s.TP-Stake(rival, s.TP), s.Losses+1
			losses++
		}
		if next.Player() != want || b.Change != want.TP-s.TP || !b.Ranked || b.Sides[duel.A] != s.Player() {
			t.Fatalf("from %d TP, the bout %+v left %+v", s.TP, b, next.Player())
		}
		if !reflect.DeepEqual(next.House, s.House) {
			t.Fatal("a house king's standing moved")
		}
		s = next
	}
	if wins == 0 || losses == 0 || floored == 0 {
		t.Errorf("saw %d wins, %d losses and %d at the floor; want some of each", wins, losses, floored)
	}
}

func TestHistoryKeepsTheLatestTwentyBoutsAndEachReplays(t *testing.T) {
	s := crowned(t, 3)
	var all []Bout
	seeds := map[dice.Seed]bool{}
	for range 25 {
		s = mustApply(t, s, Fight{})
		b, _ := s.LastBout()
		all, seeds[b.Seed] = append(all, b), true
		if won := b.Fight().Result.Winner == duel.A; won != b.Won || b.Rules != duel.Standard().Version() {
			t.Errorf("the bout %+v replays as won: %t", b, won)
		}
	}
	if !reflect.DeepEqual(s.History, all[5:]) || len(seeds) != 25 {
		t.Errorf("kept %d bouts of %d with %d seeds, want the last 20 of 25", len(s.History), len(all), len(seeds))
	}
}

func TestARematchHasFreshDiceAndNothingAtStake(t *testing.T) {
	s := mustApply(t, crowned(t, 3), Fight{})
	ranked, _ := s.LastBout()
	b, seeds := ranked, map[dice.Seed]bool{ranked.Seed: true}
	for range 5 {
		b = b.Rematch()
		if b.Ranked || b.Change != 0 || seeds[b.Seed] || b.Sides != [2]Contender{s.Player(), ranked.Sides[duel.B]} {
			t.Errorf("got the rematch %+v", b)
		}
		if won := b.Fight().Result.Winner == duel.A; won != b.Won {
			t.Errorf("the rematch replays as won: %t", won)
		}
		seeds[b.Seed] = true
	}
}
