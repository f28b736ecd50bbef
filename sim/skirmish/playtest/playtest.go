// Package playtest measures Skirmish by self-play. Each game depends only on its
// number, so games can be shared among cores and their tallies merged.
package playtest

import (
	"slices"

	"throne/sim/dice"
	"throne/sim/skirmish"
	"throne/sim/skirmish/bot"
)

// Count is some games and the wins among them, in twelfths so that a win can be
// shared by up to four.
type Count struct{ Games, Twelfths int64 }

func (c *Count) add(twelfths int64) { c.Games, c.Twelfths = c.Games+1, c.Twelfths+twelfths }

// Counts holds a count for each of some names, in the order of their first mention.
type Counts struct {
	Names  []string
	Counts []Count
}

// Of returns a name's count, which it makes if need be.
func (c *Counts) Of(name string) *Count {
	i := slices.Index(c.Names, name)
	if i < 0 {
		i, c.Names, c.Counts = len(c.Names), append(c.Names, name), append(c.Counts, Count{})
	}
	return &c.Counts[i]
}

// Duels is a series of games of one scenario.
type Duels struct {
	Book     *skirmish.Book
	Scenario *skirmish.Scenario
	Sides    int
	// Bots are A, which plays one side, and B, which plays the rest.
	Bots [2]bot.Level
	Seed dice.Seed
	// Built gives each champion a random deck, gear and feat in place of its class's own.
	Built bool
}

// Game is what a playtest keeps of a duel.
type Game struct {
	sheets         []skirmish.Sheet
	twelfths       [skirmish.MaxSides]int64
	first, sideOfA skirmish.Side
	rounds         int16
	reactions      int64
	gearBroke      bool
	onPoints       bool
}

// Play plays the nth game. The classes run through every line-up in turn.
func (d Duels) Play(n int64) (Game, error) {
	seed := d.Seed.Split(uint64(n))
	game, bots, rolls := Game{}, make([]bot.Level, d.Sides), dice.New(seed.Split(1))
	for side := range d.Sides {
		classes := int64(len(d.Book.Classes))
		class := d.Book.Classes[n%classes]
		sheet := d.Book.Champion(class)
		if d.Built {
			sheet = RandomSheet(d.Book, class, &rolls)
		}
		sheet.Feats = sheet.Feats[:min(len(sheet.Feats), d.Scenario.Feats)]
		game.sheets, bots[side], n = append(game.sheets, sheet), d.Bots[1], n/classes
	}
	game.sideOfA = skirmish.Side(n % int64(d.Sides))
	bots[game.sideOfA] = d.Bots[0]
	f, err := skirmish.NewFight(d.Book, skirmish.Setup{Scenario: d.Scenario.ID, Mode: skirmish.Duel, Seed: seed.Split(0), Sheets: game.sheets})
	if err != nil {
		return game, err
	}
	bot.SelfPlay(&f, bots, seed, func(events []skirmish.Event) {
		for _, e := range events {
			if e.Kind == skirmish.Reacted {
				game.reactions++
			}
			game.gearBroke = game.gearBroke || e.Kind == skirmish.Wore && e.N == 0
		}
	})
	game.first, game.rounds, game.onPoints = f.First, f.Round, f.Ending == skirmish.OnPoints
	drawn, sharers := !slices.Contains(f.Won[:], true), int64(0)
	for side := range d.Sides {
		if drawn || f.Won[side] {
			game.twelfths[side], sharers = 12, sharers+1
		}
	}
	for side := range d.Sides {
		game.twelfths[side] /= sharers
	}
	return game, nil
}

// RandomSheet builds a legal champion by chance.
func RandomSheet(b *skirmish.Book, class *skirmish.Class, d *dice.Dice) skirmish.Sheet {
	s, pool, feats := b.Starter(class), b.Pool(class), b.Feats()
	s.Deck = nil
	for len(s.Deck) < skirmish.DeckSize {
		if id := pool[d.Roll(int32(len(pool)))].ID; s.Copies(id) < skirmish.MaxCopies {
			s.Deck = append(s.Deck, id)
		}
	}
	for slot := range s.Gear {
		fitting := slices.DeleteFunc(slices.Clone(b.Gear), func(g *skirmish.Gear) bool { return g.Slot != skirmish.Slot(slot) })
		s.Gear[slot].ID = fitting[d.Roll(int32(len(fitting)))].ID
	}
	if len(feats) > 0 {
		s.Feats = []skirmish.HeldFeat{{ID: feats[d.Roll(int32(len(feats)))].ID}}
	}
	return s
}

// Tally sums up duels. The zero value has none.
type Tally struct {
	Games, Reactions, GearBroke, OnPoints int64
	// Seats is by the order of play, and A is bot A's.
	Seats [skirmish.MaxSides]Count
	A     Count
	// Classes leaves out games in which every side has one class, and Pairings those of over two sides.
	Classes, Pairings Counts
	// With and Without count each card, item and feat among the champions that could have had it.
	With, Without Counts
	rounds        []int16
}

// Add counts a game.
func (t *Tally) Add(b *skirmish.Book, g Game) {
	t.Games, t.Reactions, t.rounds = t.Games+1, t.Reactions+g.reactions, append(t.rounds, g.rounds)
	if g.gearBroke {
		t.GearBroke++
	}
	if g.onPoints {
		t.OnPoints++
	}
	t.A.add(g.twelfths[g.sideOfA])
	sides := len(g.sheets)
	mixed := slices.ContainsFunc(g.sheets, func(s skirmish.Sheet) bool { return s.Class != g.sheets[0].Class })
	for side, s := range g.sheets {
		won := g.twelfths[side]
		t.Seats[(side+sides-int(g.first))%sides].add(won)
		if mixed {
			t.Classes.Of(s.Class).add(won)
		}
		if sides == 2 && s.Class < g.sheets[1-side].Class {
			t.Pairings.Of(s.Class + ":" + g.sheets[1-side].Class).add(won)
		}
		count := func(id string, held bool) {
			if held {
				t.With.Of(id).add(won)
			} else {
				t.Without.Of(id).add(won)
			}
		}
		for _, c := range b.Pool(b.Class(s.Class)) {
			count(c.ID, s.Copies(c.ID) > 0)
		}
		for _, gear := range b.Gear {
			count(gear.ID, s.Gear[gear.Slot].ID == gear.ID)
		}
		for _, feat := range b.Feats() {
			count(feat.ID, s.HasFeat(feat.ID))
		}
	}
}

// MedianRounds is the round in which the middle game ends.
func (t *Tally) MedianRounds() int16 {
	slices.Sort(t.rounds)
	return t.rounds[len(t.rounds)/2]
}
