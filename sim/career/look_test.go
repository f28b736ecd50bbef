package career

import (
	"math"
	"reflect"
	"strings"
	"testing"

	"throne/sim/duel"
)

var abbey = Look{StageLook, 2}

func TestPayAddsStarsAndNeverOverflowsOrTakesAny(t *testing.T) {
	s := New(1).Paid(7).Paid(-3)
	expect(t, "stars", s.Stars, 7)
	s = s.Paid(math.MaxInt32).Paid(math.MaxInt32)
	expect(t, "stars", s.Stars, maxTally)
	expect(t, "the check", s.Validate(), nil)
}

func TestThereIsALookForEachFaceAndElement(t *testing.T) {
	expect(t, "faces", len(LooksOf(FaceLook)), duel.Faces)
	expect(t, "crowns", len(LooksOf(CrownLook)), int(duel.ElementCount))
	expect(t, "capes", len(LooksOf(CapeLook)), int(duel.ElementCount))
}

func TestLooksCostStarsAndChangeNoDuel(t *testing.T) {
	plain := crowned(t, 3)
	s := plain
	for kind := range LookKindCount {
		for _, look := range LooksOf(kind) {
			if s.BornWith(look) {
				continue
			}
			s = mustApply(t, s.Paid(look.Price()), BuyLook{look})
			expect(t, "stars left", s.Stars, 0)
			expect(t, "what he wears", *s.Worn.Looks.Slot(kind), look.Number)
		}
	}
	expect(t, "the check", s.Validate(), nil)
	dressed, bare := last(fight(t, s, Fight{})), last(fight(t, plain, Fight{}))
	expect(t, "the duel", dressed.Fight().Result, bare.Fight().Result)
}

func TestALookOutlivesAMeltASeasonAndAWrongClock(t *testing.T) {
	s := wait(t, crowned(t, 3).Paid(100), 400*day)
	s = mustApply(t, s, BuyLook{abbey}, Forge{Sure: true})
	for _, d := range []Span{-400 * day, 30 * day} {
		s = wait(t, s, d)
		expect(t, "the stage", s.Worn.Looks.Stage, abbey.Number)
		expect(t, "the check", s.Validate(), nil)
	}
}

func TestARefusedLookChangesNothing(t *testing.T) {
	poor := crowned(t, 3).Paid(59)
	owner := mustApply(t, poor.Paid(99), BuyLook{abbey})
	for _, c := range []struct {
		state   State
		command Command
		reason  string
	}{
		{New(1).Paid(99), BuyLook{abbey}, "forge a King first"},
		{poor, BuyLook{abbey}, "costs 60 stars and you have 59"},
		{owner, BuyLook{abbey}, "already have The Drowned Abbey"},
		{owner, BuyLook{Look{FaceLook, owner.Birth.Face + 1}}, "already have"},
		{owner, BuyLook{Look{}}, "no such look"},
		{owner, BuyLook{Look{StageLook, 4}}, "no such look"},
		{owner, BuyLook{Look{LookKindCount, 1}}, "no such look"},
		{owner, Wear{Attire{Looks: Looks{Stage: 1}}}, "not bought The Marches"},
		{owner, Wear{Attire{Looks: Looks{Face: 7}}}, "no such look"},
	} {
		got, err := c.state.Apply(c.command, c.state.Clock+1)
		if err == nil || !strings.Contains(err.Error(), c.reason) || !reflect.DeepEqual(got, c.state) {
			t.Errorf("%#v: got %v, want a mention of %q and the same state", c.command, err, c.reason)
		}
	}
	for _, bought := range [][]Look{nil, {abbey, abbey}, {abbey, {CapeLook, 9}}} {
		owner.Bought = bought
		if owner.Validate() == nil {
			t.Errorf("a save that wears the abbey and has bought %v is accepted", bought)
		}
	}
}
