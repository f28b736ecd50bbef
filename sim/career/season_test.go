package career

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"throne/sim/duel"
)

func TestSeasonsRunFromTheFirstForge(t *testing.T) {
	s := wait(t, mustApply(t, New(1), Visit{}), 100*day)
	expect(t, "season before forging", s.Season, 1)
	s = mustApply(t, wait(t, mustApply(t, s, Forge{}), day), Forge{Sure: true})
	expect(t, "time left after a reforge", s.SeasonLeft(s.Clock), 27*day)
	expect(t, "season a second early", wait(t, s, 27*day-1).Season, 1)
}

func TestASeasonsEndHalvesTPAndAwardsTheBestRankHeld(t *testing.T) {
	before := standingAt(crowned(t, 1), 600)
	before.TP = 401
	s := wait(t, before, 29*day)
	if s.Season != 2 || s.TP != 200 || s.BestRank != Knight || s.SeasonLeft(s.Clock) != 27*day || slices.Equal(s.House, before.House) {
		t.Errorf("got %+v", s)
	}
	r, _ := s.UnseenSeason()
	if want := (SeasonRecord{1, 401, Rook, &Cosmetic{CrownSkin, Rook}}); !reflect.DeepEqual(r, want) {
		t.Errorf("got %+v, want %+v", r, want)
	}
	attire := Attire{Crown: r.Award.Skin()}
	s = mustApply(t, s, AcknowledgeSeason{}, Wear{attire}, Fight{})
	_, unseen := s.UnseenSeason()
	expect(t, "unseen", unseen, false)
	expect(t, "attire in the bout", last(s).Sides[duel.A].Attire, attire)
}

func TestOneLongAbsenceEndsTheSameSeasonsAsManyShortOnes(t *testing.T) {
	start := standingAt(crowned(t, 1), 900)
	seasons := Span(scaled(14, 2))
	away, present := wait(t, start, seasons*28*day), start
	for range seasons {
		present = wait(t, present, 28*day)
	}
	present.Seasons = slices.DeleteFunc(present.Seasons, func(r SeasonRecord) bool { return r.Award == nil })
	present.Standings = away.Standings
	if !reflect.DeepEqual(away, present) {
		t.Errorf("got %+v, want %+v", away, present)
	}
}

func TestEachAwardOfAnAbsenceIsToldOnce(t *testing.T) {
	s := wait(t, standingAt(crowned(t, 1), 900), 3650*day)
	var told []string
	for r, ok := s.UnseenSeason(); ok; r, ok = s.UnseenSeason() {
		told, s = append(told, r.Award.Name()), mustApply(t, s, AcknowledgeSeason{})
	}
	expect(t, "awards", strings.Join(told, ", "), "Obsidian Crown, Silver Crown, Bronze Crown, Iron Crown, Ashen Cape, Misty Hall")
}

func TestAwardsRunThroughTheKindsAndThenDownThePieces(t *testing.T) {
	var s State
	var names []string
	for c := s.award(Sovereign); c != nil; c = s.award(Sovereign) {
		names = append(names, c.Name())
	}
	expect(t, "awards", strings.Join(names, ", "), "Obsidian Crown, Ermine Cape, Gilded Hall, "+
		"Rose Gold Crown, Rose Cape, Amethyst Hall, Jade Crown, Teal Cape, Verdant Hall, "+
		"Silver Crown, Midnight Cape, Moonlit Hall, Bronze Crown, Russet Cape, Dawn Hall, "+
		"Iron Crown, Ashen Cape, Misty Hall")
}
