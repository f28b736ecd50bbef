package career

import (
	"slices"
	"testing"

	"throne/sim/dice"
	"throne/sim/duel"
)

func TestStakes(t *testing.T) {
	// By how far the loser stood above the winner; the division cuts toward zero.
	for lead, want := range map[int32]int32{
		0: 18, 19: 18, -19: 18, 20: 19, -20: 17, -39: 17, 119: 23, 120: 24, -119: 13, -120: 12, 500: 24, -500: 12,
	} {
		if got := stake(500, 500+lead); got != want {
			t.Errorf("beating a King %d TP higher moves %d, want %d", lead, got, want)
		}
	}
}

func TestRanks(t *testing.T) {
	for _, c := range []struct {
		tp   int32
		rank string
		next int32 // 0 for none
	}{
		{0, "Pawn III", 60}, {59, "Pawn III", 60}, {60, "Pawn II", 120}, {179, "Pawn I", 180},
		{180, "Knight III", 240}, {360, "Bishop III", 420}, {540, "Rook III", 600}, {720, "Queen III", 780},
		{899, "Queen I", 900}, {900, "Sovereign", 0}, {5000, "Sovereign", 0},
	} {
		next, ok := NextRankAt(c.tp)
		if got := RankAt(c.tp).String(); got != c.rank || ok != (c.next > 0) || ok && next != c.next {
			t.Errorf("got %s, then %d (%t); want %+v", got, next, ok, c)
		}
	}
}

func TestTheHouseIsTheBetterHalfOfARoundRobin(t *testing.T) {
	for seed := range dice.Seed(scaled(3, 1)) {
		house := foundHouse(seed)
		hopeful := func(c Contender) int {
			for n := range 32 {
				k := RandomKing(seed.Split(uint64(n)), n%8)
				k.Name = c.King.Name
				if k == c.King {
					return n
				}
			}
			t.Fatalf("%+v is none of the 32 hopefuls", c.King)
			return 0
		}
		names := map[string]bool{}
		var wins int32
		for place, c := range house {
			if err := c.King.Validate(); err != nil || c.TP != 900-60*int32(place) || c.Wins+c.Losses != 31*4 {
				t.Errorf("place %d holds %+v: %v", place, c, err)
			}
			n, above := hopeful(c), house[max(0, place-1)]
			if c.Wins > above.Wins || c.Wins == above.Wins && n < hopeful(above) {
				t.Errorf("%s, with %d wins, is below %s, with %d", c.King.Name, c.Wins, above.King.Name, above.Wins)
			}
			names[c.King.Name], wins = true, wins+c.Wins
		}
		// The 16 left out share the other wins, and none has more than the last one in.
		if rest := 32*31/2*4 - wins; len(house) != 16 || len(names) != 16 || rest > 16*house[15].Wins {
			t.Errorf("%d kings with %d names took %d wins and left %d", len(house), len(names), wins, rest)
		}
	}
}

func TestRivalsAreWithinTheBandOrElseTheNearestThree(t *testing.T) {
	s := crowned(t, 1)
	for tp, want := range map[int32][]int32{
		0:    {120, 60, 0},
		59:   {120, 60, 0},
		60:   {180, 120, 60, 0},
		300:  {420, 360, 300, 240, 180},
		301:  {420, 360, 300, 240},
		901:  {900, 840, 780},
		5000: {900, 840, 780},
	} {
		s.TP = tp
		var got []int32
		for _, place := range s.Rivals() {
			got = append(got, s.House[place].TP)
		}
		if !slices.Equal(got, want) {
			t.Errorf("at %d TP the rivals have %v, want %v", tp, got, want)
		}
	}
}

func TestRivalsAreDrawnEvenlyAndNeverTwiceRunning(t *testing.T) {
	trials := scaled(1000, 200)
	s := crowned(t, 1)
	met := map[int32]int{}
	last := int32(-1)
	for range trials {
		s.TP = 300
		s = fight(t, s, Fight{})
		b, _ := s.LastBout()
		rival := b.Sides[duel.B].TP
		if rival == last {
			t.Fatalf("met the king at %d TP twice running", rival)
		}
		met[rival]++
		last = rival
	}
	for _, tp := range []int32{180, 240, 300, 360, 420} {
		checkRate(t, tp, met[tp], trials, 0.2)
	}
	if len(met) != 5 {
		t.Errorf("met %v, want only the five in the band", met)
	}
}

func TestThePlayerMustPassAHouseKingToStandAboveHim(t *testing.T) {
	s := crowned(t, 1)
	for tp, want := range map[int32]int{0: 16, 1: 15, 60: 15, 900: 1, 901: 0} {
		s.TP = tp
		ladder, place := s.Ladder()
		if place != want || ladder[place] != s.Player() || !slices.Equal(slices.Delete(ladder, place, place+1), s.House) {
			t.Errorf("at %d TP he is in place %d, want %d", tp, place, want)
		}
	}
}

func TestAFreshNameIsLegalAndNotOnTheLadder(t *testing.T) {
	s := crowned(t, 1)
	for seed := range dice.Seed(200) {
		name := s.FreshName(seed)
		taken := slices.ContainsFunc(s.House, func(c Contender) bool { return c.King.Name == name })
		if clean, err := duel.CleanName(name); taken || clean != name || err != nil {
			t.Errorf("got %q (taken: %t): %v", name, taken, err)
		}
	}
}
