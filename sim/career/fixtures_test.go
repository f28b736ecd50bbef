package career

import (
	"slices"
	"testing"

	"throne/sim/dice"
	"throne/sim/duel"
)

// epoch is noon UTC on 1 January 2027.
const epoch Instant = 1798804800

func scaled(full, short int) int {
	if testing.Short() {
		return short
	}
	return full
}

// mustApply lets no time pass, and starts a new career at the epoch.
func mustApply(t *testing.T, s State, commands ...Command) State {
	t.Helper()
	for _, c := range commands {
		now := s.Clock
		if now == 0 {
			now = epoch
		}
		var err error
		if s, err = s.Apply(c, now); err != nil {
			t.Fatalf("%#v: %v", c, err)
		}
	}
	return s
}

// wait visits with the wall clock d after game time, or before it if negative.
func wait(t *testing.T, s State, d Span) State {
	t.Helper()
	s, err := s.Apply(Visit{}, s.Clock.plus(d))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// crownedCareers saves founding the same ladder for every test.
var crownedCareers = map[dice.Seed]State{}

func crowned(t *testing.T, seed dice.Seed) State {
	t.Helper()
	if _, ok := crownedCareers[seed]; !ok {
		crownedCareers[seed] = mustApply(t, New(seed), Forge{}, Crown{Name: "Harald"})
	}
	return crownedCareers[seed]
}

// mythic returns a forged career whose King has all 14 points to place.
func mythic(t *testing.T) State {
	t.Helper()
	s := crowned(t, 1)
	s.Name, s.Birth.Tier, s.Birth.Rolled = "", Mythic, duel.Stats{1, 1, 1, 1, 1, 1}
	return s
}

// snapshot returns a copy of s that shares no memory with it.
func snapshot(s State) State {
	s.House, s.History, s.Owned = slices.Clone(s.House), slices.Clone(s.History), slices.Clone(s.Owned)
	s.Cosmetics, s.Seasons = slices.Clone(s.Cosmetics), slices.Clone(s.Seasons)
	s.Standings = slices.Clone(s.Standings)
	for i, r := range s.Seasons {
		if r.Award != nil {
			s.Seasons[i].Award = new(*r.Award)
		}
	}
	return s
}

func with(s State, change func(*State)) State {
	s = snapshot(s)
	change(&s)
	return s
}

func standingAt(s State, tp int32) State {
	s.TP, s.BestRank, s.PeakRank = tp, RankAt(tp).Piece, RankAt(tp).Piece
	return s
}

func ownEverything(s *State) {
	s.Owned = nil
	for id := range duel.RelicID(duel.RelicCount) {
		s.Owned = append(s.Owned, id+1)
	}
}

// fight ignores the infirmary.
func fight(t *testing.T, s State, c Fight) State {
	t.Helper()
	s.InfirmaryEnds = 0
	return mustApply(t, s, c)
}

func win(t *testing.T, s State, c Fight) State {
	t.Helper()
	return rig(t, s, c, true)
}

// lose weakens the King for one duel, since some never lose to their band.
func lose(t *testing.T, s State, c Fight) State {
	t.Helper()
	weak := s
	weak.Birth.Rolled, weak.Placed = duel.Stats{1, 1, 1, 1, 1, 1}, duel.Stats{}
	next := rig(t, weak, c, false)
	next.Birth, next.Placed = s.Birth, s.Placed
	return next
}

// rig skips ahead through the career's dice to a duel with the wanted result.
func rig(t *testing.T, s State, c Fight, won bool) State {
	t.Helper()
	for range 2000 {
		if next := fight(t, s, c); last(next).Won == won {
			return next
		}
		s.Duels++
	}
	t.Fatalf("no duel from %d TP came out as won: %t", s.TP, won)
	return s
}

func last(s State) Bout {
	b, _ := s.LastBout()
	return b
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}
