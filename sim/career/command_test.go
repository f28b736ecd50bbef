package career

import (
	"math"
	"reflect"
	"strings"
	"testing"

	"throne/sim/dice"
	"throne/sim/duel"
)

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
	if s.OwnedCount() != 4 || s.Charges != 3 || s.Gems != 50 || s.Stars != 0 || s.Energy != 10 || s.Dust != 0 || s.Season != 1 {
		t.Errorf("got %+v", s)
	}
	if _, fought := s.LastBout(); fought {
		t.Error("a new career has a last bout")
	}
}

func TestForgingAgainFromTheSameSaveRollsTheSameKing(t *testing.T) {
	first, again, other := crowned(t, 1), mustApply(t, New(1), Forge{}, Crown{Name: "Harald"}), crowned(t, 3)
	if !reflect.DeepEqual(first, again) || first.Birth == other.Birth {
		t.Errorf("seed 1 rolled %+v and %+v, and seed 3 %+v", first.Birth, again.Birth, other.Birth)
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
	reforged := mustApply(t, forged, Forge{Sure: true})
	decreed := with(strong, func(s *State) { s.Decreed, s.Dust = true, 150 })
	injured, spent := lose(t, crowned(t, 1), Fight{}), mustApply(t, strong, Redeem{}, Redeem{}, Redeem{})
	running := mustApply(t, strong, EnterRequiem{})
	ended := with(strong, func(s *State) { s.Requiem.Status = RequiemEnded })
	lash := strong.Loadout.Actives[0]
	for _, c := range []struct {
		state   State
		command Command
		reason  string
	}{
		{New(1), Crown{Name: "Olaf"}, "forge a King first"},
		{New(1), Fight{}, "crown your King first"},
		{forged, Fight{}, "crown your King first"},
		{forged, Forge{}, "melting a Mythic King needs a second confirmation"},
		{reforged, Forge{Sure: true}, "still cooling"},
		{reforged, Fight{}, "crown your King first"},
		{reforged, SkipCooldown{WithStars: true}, "costs 50 stars and you have 0"},
		{with(reforged, func(s *State) { s.Gems = 24 }), SkipCooldown{}, "costs 25 gems and you have 24"},
		{forged, SkipCooldown{}, "already cool"},
		{forged, Crown{Name: " "}, "needs a name"},
		{forged, Crown{Name: "Olaf", Points: duel.Stats{10}}, "from 0 to 9"},
		{forged, Crown{Name: "Olaf", Points: duel.Stats{math.MaxInt32, math.MaxInt32, 2}}, "from 0 to 9"},
		{strong, Crown{Name: "Olaf", Points: duel.Stats{-1, 1}}, "from 0 to 9"},
		{strong, Crown{Name: "Olaf", Points: duel.Stats{0, 3, 3}}, "only 5 points"},
		{strong, Crown{Name: "Olaf", Points: duel.Stats{1}}, "ATT is 11"},
		{strong, SetTactic{duel.TacticCount}, "no tactic"},
		{strong, SetLoadout{duel.Loadout{Weapon: duel.RelicCount}}, "do not own Tizona"},
		{strong, SetLoadout{duel.Loadout{Weapon: 200}}, "no relic 200"},
		{strong, SetLoadout{duel.Loadout{Weapon: lash}}, "belongs in the active slot"},
		{strong, SetLoadout{duel.Loadout{Actives: [4]duel.RelicID{lash, lash}}}, "equipped twice"},
		{spent, Redeem{}, "no candle"},
		{strong, Redeem{Pick: 100}, "takes a Decree"},
		{decreed, Redeem{}, "pick a relic"},
		{decreed, Redeem{Pick: 101}, "pick a relic"},
		{decreed, Redeem{Pick: lash}, "already own Ember Lash"},
		{with(spent, func(s *State) { s.Decreed = true }), Redeem{Pick: 100}, "no candle"},
		{decreed, BuyDecree{}, "already pending"},
		{with(strong, func(s *State) { s.Dust = 149 }), BuyDecree{}, "costs 150 dust and you have 149"},
		{with(strong, ownEverything), BuyDecree{}, "every relic"},
		{injured, Fight{}, "in the infirmary"},
		{with(injured, func(s *State) { s.Energy = 0 }), LeaveInfirmary{}, "no energy"},
		{strong, LeaveInfirmary{}, "not in the infirmary"},
		{forged, EnterRequiem{}, "crown your King first"},
		{running, EnterRequiem{}, "already in"},
		{ended, EnterRequiem{}, "until next season"},
		{ended, Fight{Requiem: true}, "until next season"},
		{strong, Fight{Requiem: true}, "enter the Requiem League"},
		{strong, Wear{Attire{Cape: 6}}, "not won the Ermine Cape"},
		{strong, Wear{Attire{Hall: 7}}, "no such cosmetic"},
		{strong, AcknowledgeSeason{}, "no season has ended"},
	} {
		got, err := c.state.Apply(c.command, c.state.Clock+1)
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
		next := fight(t, s, Fight{})
		b, _ := next.LastBout()
		want, rival := s.Player(), b.Sides[duel.B].TP
		switch {
		case b.Won:
			want.TP, want.Wins = s.TP+stake(s.TP, rival), s.Wins+1
			wins++
		case s.TP < 12:
			want.TP, want.Losses = 0, s.Losses+1
			floored++
		default:
			want.TP, want.Losses = s.TP-stake(rival, s.TP), s.Losses+1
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

func TestHistoryKeepsTheLatestFiftyBoutsAndEachReplays(t *testing.T) {
	s := crowned(t, 3)
	var all []Bout
	seeds := map[dice.Seed]bool{}
	for range 55 {
		s = fight(t, s, Fight{})
		b, _ := s.LastBout()
		all, seeds[b.Seed] = append(all, b), true
		if won := b.Fight().Result.Winner == duel.A; won != b.Won || b.Rules != duel.Standard().Version() {
			t.Errorf("the bout %+v replays as won: %t", b, won)
		}
	}
	if !reflect.DeepEqual(s.History, all[5:]) || len(seeds) != 55 {
		t.Errorf("kept %d bouts of %d with %d seeds, want the last 50 of 55", len(s.History), len(all), len(seeds))
	}
}

func TestSparringHasNothingAtStake(t *testing.T) {
	sides := [2]Contender{{King: RandomKing(1, FullLoadout), TP: 300}, {King: RandomKing(2, 0)}}
	b := Spar(sides, 7)
	if want := (Bout{Sides: sides, Rules: b.Rules, Seed: 7, Won: b.Fight().Result.Winner == duel.A}); b != want {
		t.Errorf("got %+v", b)
	}
	if b := Ranked(sides, 7); !b.Won || b.Stars != 0 || b.Gems != 0 {
		t.Errorf("a win outside any career is %+v", b)
	}
}

func TestARematchHasFreshDiceAndNothingAtStake(t *testing.T) {
	s := mustApply(t, crowned(t, 3), Fight{})
	ranked, _ := s.LastBout()
	b, seeds := ranked, map[dice.Seed]bool{ranked.Seed: true}
	for range 5 {
		b = b.Rematch()
		if b.Ranked || b.Change != 0 || b.Stars != 0 || b.Gems != 0 || seeds[b.Seed] || b.Sides != [2]Contender{s.Player(), ranked.Sides[duel.B]} {
			t.Errorf("got the rematch %+v", b)
		}
		if won := b.Fight().Result.Winner == duel.A; won != b.Won {
			t.Errorf("the rematch replays as won: %t", won)
		}
		seeds[b.Seed] = true
	}
}
