package skirmish_test

import (
	"encoding/json"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"throne/sim/dice"
	"throne/sim/skirmish"
	"throne/sim/skirmish/bot"
	"throne/sim/skirmish/playtest"
)

// forAnyFight runs a property for two, three and four sides, and for parties.
func forAnyFight(t *testing.T, property func(*rapid.T, *skirmish.Match, *dice.Dice)) {
	for name, c := range map[string]struct {
		scenarios    []string
		fewest, most int
	}{
		"2 sides": {[]string{"fallen-crown", "trial-at-the-ford", "four-banners"}, 2, 2},
		"3 sides": {[]string{"four-banners"}, 3, 3},
		"4 sides": {[]string{"four-banners"}, 4, 4},
		"a party": {[]string{"ambush", "hold-the-bridge", "burn-the-engines", "the-usurper"}, 2, 4},
	} {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			setup := skirmish.Setup{
				Scenario: rapid.SampledFrom(c.scenarios).Draw(t, "scenario"),
				Mode:     rapid.SampledFrom([]*skirmish.Mode{skirmish.Duel, skirmish.Table}).Draw(t, "mode"),
				Seed:     dice.Seed(rapid.Uint64().Draw(t, "seed")),
			}
			d := dice.New(setup.Seed)
			for range rapid.IntRange(c.fewest, c.most).Draw(t, "heroes") {
				setup.Sheets = append(setup.Sheets, playtest.RandomSheet(book, rapid.SampledFrom(book.Classes).Draw(t, "class"), &d))
			}
			m, err := skirmish.NewMatch(book, setup)
			if err != nil {
				t.Fatal(err)
			}
			property(t, m, &d)
		}))
	}
}

// anyAction is a legal action, with any discards, or now and then a GM's ruling.
func anyAction(f *skirmish.Fight, d *dice.Dice) skirmish.Action {
	ruling := skirmish.NewAction(skirmish.Adjust+skirmish.ActionKind(d.Roll(3)), skirmish.FigureID(d.Roll(4)-1))
	ruling.N = int8(d.Roll(9) - 4)
	if f.Check(ruling) == nil && d.Roll(4) == 0 {
		return ruling
	}
	legal := f.AppendLegal(nil)
	a := legal[d.Roll(int32(len(legal)))]
	if a.Kind == skirmish.EndTurn {
		a.Discard = uint8(d.Roll(1 << f.Figures[a.Figure].Hand.Len()))
	}
	return a
}

func everyCard(f *skirmish.Fight, who skirmish.FigureID) []skirmish.CardID {
	g := &f.Figures[who]
	all := slices.Concat(g.Library.Cards(), g.Hand.Cards(), g.Discards.Cards())
	if a, open := f.Pending(); open && a.Figure == who && book.Cards[a.Card].Tier == skirmish.FromHand {
		all = append(all, a.Card)
	}
	return slices.Sorted(slices.Values(all))
}

func TestEveryGameEndsWithItsCardsConserved(t *testing.T) {
	forAnyFight(t, func(t *rapid.T, m *skirmish.Match, d *dice.Dice) {
		f, reactions := m.Fight, 0
		for step := 0; !f.Over; step++ {
			if step > 5000 || f.Round > f.Scenario.Rounds {
				t.Fatalf("still going at step %d, in round %d", step, f.Round)
			}
			for _, e := range f.Observe(nil, anyAction(&f, d)) {
				if e.Kind == skirmish.Declared {
					reactions = 0
				}
				if e.Kind == skirmish.Reacted {
					reactions++
					if reactions > 1 || f.Figures[e.Figure].Side == f.Figures[e.Other].Side {
						t.Fatal("a second reaction, or one by the actor's side")
					}
				}
			}
			for who := range f.Count {
				g := &f.Figures[who]
				deck := g.Class.Deck
				if who < f.Heroes {
					deck = cards(m.Setup().Sheets[who].Deck...)
				}
				if got := everyCard(&f, who); !slices.Equal(got, slices.Sorted(slices.Values(deck))) {
					t.Fatalf("figure %d has %v of %v", who, got, deck)
				}
				if min(g.Health, g.Mana, g.Guard, g.Bleed, g.Durability[0], g.Durability[1]) < 0 || g.Health > g.MaxHealth || g.Guard > 6 || g.Bleed > 3 {
					t.Fatalf("figure %d is out of bounds: %+v", who, g)
				}
			}
		}
	})
}

// redealt returns a fight that differs only in what a side cannot see.
func redealt(f skirmish.Fight, viewer skirmish.Side, d *dice.Dice) skirmish.Fight {
	for who := range f.Count {
		g := &f.Figures[who]
		slices.Reverse(g.Library.Cards())
		if g.Side == viewer || g.Class.Foe {
			continue
		}
		pool := book.Pool(g.Class)
		for _, pile := range [][]skirmish.CardID{g.Hand.Cards(), g.Library.Cards()} {
			for i := range pile {
				pile[i] = pool[d.Roll(int32(len(pool)))].Index
			}
		}
	}
	return f
}

func TestNoViewLeaksAHiddenHand(t *testing.T) {
	forAnyFight(t, func(t *rapid.T, m *skirmish.Match, d *dice.Dice) {
		for f := m.Fight; !f.Over; {
			a, viewer := anyAction(&f, d), f.Awaited()
			for side := skirmish.Side(skirmish.None); side < f.Sides; side++ {
				if other := redealt(f, side, d); other.View(side) != f.View(side) {
					t.Fatalf("side %d can tell two deals apart", side)
				}
			}
			// Nor can it tell by what its own action brings about, such as who is asked to react.
			other := redealt(f, viewer, d)
			seen, seenOther := f.Observe(nil, a), other.Observe(nil, a)
			if !slices.Equal(seen, seenOther) || f.Awaited() != other.Awaited() {
				t.Fatalf("%+v shows %v, or in another deal %v", a, seen, seenOther)
			}
		}
	})
}

func TestAPreviewIsExact(t *testing.T) {
	forAnyFight(t, func(t *rapid.T, m *skirmish.Match, d *dice.Dice) {
		for f := m.Fight; !f.Over; {
			a, view := anyAction(&f, d), f.View(f.Awaited())
			_, shown := view.Preview(a)
			if _, done := f.Preview(a); !slices.Equal(shown, done) {
				t.Fatalf("%+v previews as %v, and does %v", a, shown, done)
			}
			f.Apply(a)
		}
	})
}

func TestARecordResumesAtAnyPoint(t *testing.T) {
	forAnyFight(t, func(t *rapid.T, m *skirmish.Match, d *dice.Dice) {
		for range rapid.IntRange(0, 300).Draw(t, "actions") {
			if m.Over {
				break
			}
			if _, err := m.Play(anyAction(&m.Fight, d)); err != nil {
				t.Fatal(err)
			}
		}
		var record skirmish.Record
		stored, _ := json.Marshal(m.Record())
		if err := json.Unmarshal(stored, &record); err != nil {
			t.Fatal(err)
		}
		resumed, err := skirmish.Resume(book, record)
		if err != nil || resumed.Hash() != m.Hash() || !reflect.DeepEqual(resumed.Steps(), m.Steps()) {
			t.Fatalf("the record does not play the same: %v", err)
		}
		var last skirmish.Fight
		for _, f := range m.Retrace {
			last = *f
		}
		if last != m.Fight {
			t.Fatal("retracing ends elsewhere")
		}
	})
}

func TestBotsAndTheScriptPlayOnlyWhatIsLegal(t *testing.T) {
	forAnyFight(t, func(t *rapid.T, m *skirmish.Match, d *dice.Dice) {
		for f := m.Fight; !f.Over; f.Apply(anyAction(&f, d)) {
			if f.Scenario.IsEncounter() && f.Awaited() == skirmish.GM {
				if err := f.Check(f.Script()); err != nil {
					t.Fatalf("the script's %+v: %v", f.Script(), err)
				}
			} else if d.Roll(40) == 0 {
				trial, view := f, f.View(f.Awaited())
				for _, a := range (bot.Squire + bot.Level(d.Roll(3))).Plan(&view, 1) {
					if err := trial.Check(a); err != nil {
						t.Fatalf("the bot's %+v: %v", a, err)
					}
					trial.Apply(a)
					trial.Settle()
				}
			}
		}
	})
}
