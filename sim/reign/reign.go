package reign

import (
	"slices"

	"throne/sim/dice"
	"throne/sim/reign/internal/formula"
)

// Phase is what a reign is waiting for.
type Phase uint8

// The phases.
const (
	Deciding  Phase = iota // an answer to its card
	Contested              // the band of a roll
	Ended
)

// Legacy is what one reign leaves to the next, by name.
type Legacy map[string]int32

// Reign is a game in play. It is not safe for concurrent use, even to read.
type Reign struct {
	deck   *Deck
	seed   dice.Seed
	legacy Legacy
	vars   []int32
	dues   []due

	phase  Phase
	period int
	courts int // held so far
	next   int // the index of the next card to consider
	card   *Card
	answer Answer // of a contest
	bonus  int    // likewise

	// chronicle is nil in a sketch, which therefore allocates nothing.
	chronicle *chronicle
}

// due is a delayed consequence that has yet to land.
type due struct {
	year   int32
	effect *effect
	realm  *Gauge
	cause  int // the entry of the chronicle that it came from
}

// Begin starts a reign, from a deck's own numbers if legacy is nil.
func Begin(d *Deck, seed dice.Seed, legacy Legacy) *Reign {
	r := &Reign{chronicle: newChronicle(d)}
	r.chronicle.entries = make([]Entry, 0, len(d.Cards)+3*len(d.periods)) // about as many as a reign makes
	r.begin(d, seed, legacy)
	return r
}

func (r *Reign) begin(d *Deck, seed dice.Seed, legacy Legacy) {
	*r = Reign{deck: d, seed: seed, legacy: legacy, vars: append(r.vars[:0], d.start...), dues: r.dues[:0], chronicle: r.chronicle}
	if legacy != nil {
		r.inherit()
	}
	r.enter(r.periodAfter(-1))
	if r.chronicle != nil {
		r.note(Opening, "The reign begins", r.say(d.opening))
	}
	r.deal()
}

func (r *Reign) inherit() {
	var missing []formula.Slot
	for _, in := range r.deck.inherits {
		value, left := r.legacy[in.name]
		r.vars[in.slot] = value
		if !left {
			missing = append(missing, in.slot)
		}
	}
	for _, a := range r.deck.imports {
		skip := false
		a.value.Reads(func(s formula.Slot) { skip = skip || slices.Contains(missing, s) })
		value, g := a.value.Eval(r.vars), r.deck.gauges[a.slot]
		switch {
		case skip:
		case g != nil:
			r.vars[a.slot] = g.clamp(int64(value))
		case value != 0:
			r.vars[a.slot] = 1
		default:
			r.vars[a.slot] = 0
		}
	}
}

func (g *Gauge) clamp(value int64) int32 { return int32(min(max(value, int64(g.Min)), int64(g.Max))) }

// Sketch makes into a copy of r that keeps no chronicle and rolls by another
// seed, for looking ahead. It reuses into's memory.
func (r *Reign) Sketch(into *Reign, seed dice.Seed) *Reign {
	vars, dues := into.vars[:0], into.dues[:0]
	*into = *r
	into.vars, into.dues, into.seed, into.chronicle = vars, dues, seed, nil
	into.vars, into.dues = append(into.vars, r.vars...), append(into.dues, r.dues...)
	return into
}

// Deck returns the deck that is being played.
func (r *Reign) Deck() *Deck { return r.deck }

// Seed returns the seed of every die.
func (r *Reign) Seed() dice.Seed { return r.seed }

// Phase returns what the reign is waiting for.
func (r *Reign) Phase() Phase { return r.phase }

// Card returns the card that has been dealt, or nil once the reign has ended.
func (r *Reign) Card() *Card { return r.card }

// Year returns the year of the card or Court.
func (r *Reign) Year() int { return int(r.vars[yearSlot]) }

// Value returns what a gauge stands at.
func (r *Reign) Value(g *Gauge) int { return int(r.vars[g.slot]) }

// Seat returns the realm that the ruler is in.
func (r *Reign) Seat() *Gauge { return r.deck.gauges[r.vars[placeSlot]] }

// Score returns the deck's measure of the reign as it stands.
func (r *Reign) Score() int { return int(r.deck.score.Eval(r.vars)) }

// Ending returns how the reign ended, or nil if it has not.
func (r *Reign) Ending() *Ending {
	if r.phase != Ended {
		return nil
	}
	return r.deck.Endings[r.vars[endingSlot]-1]
}

// Occasion numbers the card, or the Court, that has been dealt. None comes twice in a reign.
func (r *Reign) Occasion() int {
	if r.card.Kind == Court {
		return len(r.deck.Cards) + r.period
	}
	return r.card.index
}

// occasions returns how many cards and Courts there are.
func (d *Deck) occasions() int { return len(d.Cards) + len(d.periods) }
