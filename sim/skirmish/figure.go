package skirmish

import (
	"slices"

	"throne/sim/dice"
)

// FigureID is a figure's place in a fight. Heroes come first, in the order of
// their sheets. A fallen foe's place may go to a new one.
type FigureID int8

// Side is a side's number.
type Side int8

// Pile is a library, a hand or a heap of discards. The top is the end.
type Pile struct {
	n     uint8
	cards [DeckSize]CardID
}

// Cards returns the pile itself, not a copy.
func (p *Pile) Cards() []CardID { return p.cards[:p.n] }

// Len counts the cards.
func (p *Pile) Len() int { return int(p.n) }

func (p *Pile) add(c CardID) {
	p.cards[p.n] = c
	p.n++
}

func (p *Pile) take(i int) CardID {
	c := p.cards[i]
	p.n = uint8(len(slices.Delete(p.Cards(), i, i+1)))
	return c
}

func (p *Pile) shuffle(d *dice.Dice) {
	for i := int32(p.n) - 1; i > 0; i-- {
		j := d.Roll(i + 1)
		p.cards[i], p.cards[j] = p.cards[j], p.cards[i]
	}
}

// Figure is a hero or a foe in a fight.
type Figure struct {
	Class *Class
	Gear  [2]*Gear // nil for a foe
	dice  dice.Dice

	Health, MaxHealth int16
	Mana              int16
	Guard, Bleed      int16
	Durability        [2]int16
	// Serial counts the foes in the order of their coming, from 1.
	Serial int16

	Library, Hand, Discards Pile
	Feats                   [MaxFeats]CardID
	FeatSpent               [MaxFeats]bool
	InnateUsed              [3]bool

	Side Side
	Zone ZoneID
	// Token is the item that holds the Mend token, or None.
	Token          Slot
	Dazed, Exposed bool
	// Done says that it has had its turn in this block.
	Done bool
	// escaped says that it left the map on its feet.
	escaped bool

	// harmedBy is the last side to hurt it, and tallied that the scenario has seen it fall.
	harmedBy Side
	tallied  bool
}

// Standing reports whether the figure is on the map, and not Down.
func (g *Figure) Standing() bool { return g.Health > 0 }

// working returns the item in a slot, or nil if there is none or it is broken.
func (g *Figure) working(s Slot) *Gear {
	if g.Durability[s] == 0 {
		return nil
	}
	return g.Gear[s]
}

func (g *Figure) fromGear(number func(*Gear) int16) (sum int16) {
	for s := range Slot(len(g.Gear)) {
		if gear := g.working(s); gear != nil {
			sum += number(gear)
		}
	}
	return sum
}

// HandLimit is where drawing stops.
func (g *Figure) HandLimit() int {
	return int(min(maxHand, g.Class.HandLimit+g.fromGear(func(i *Gear) int16 { return i.handLimit })))
}

// Draw is how many cards it draws as its turn ends.
func (g *Figure) Draw() int16 {
	return g.Class.Draw + g.fromGear(func(i *Gear) int16 { return i.draw })
}

// Innates returns the cards in a figure's three slots, used or not. A foe's third is NoCard.
func (f *Fight) Innates(who FigureID) [3]CardID {
	g := &f.Figures[who]
	innates := [3]CardID{f.Book.Innates[0], f.Book.Innates[1], g.Class.Repair}
	for s := range Slot(len(g.Gear)) {
		if gear := g.working(s); gear != nil && gear.with != NoCard {
			if i := slices.Index(innates[:], gear.replaces); i >= 0 {
				innates[i] = gear.with
			}
		}
	}
	return innates
}

// enter puts a figure on the map with a shuffled deck and its opening hand. Each
// has its own dice, so that one's shuffles never shift another's.
func (f *Fight) enter(who FigureID, g Figure, deck []CardID) {
	g.Token, g.harmedBy, g.Mana = None, None, g.Class.Mana
	g.dice = dice.New(f.seed.Split(uint64(who) + MaxFigures*uint64(g.Serial) + 1))
	for _, c := range deck {
		g.Library.add(c)
	}
	g.Library.shuffle(&g.dice)
	for range min(int(g.Class.opensHand), len(deck)) {
		g.Hand.add(g.Library.take(g.Library.Len() - 1))
	}
	f.Figures[who], f.Count = g, max(f.Count, who+1)
}

func (f *Fight) draw(who FigureID, n int16) {
	g, drawn := &f.Figures[who], int16(0)
	for ; drawn < n && g.Hand.Len() < g.HandLimit() && g.Library.Len()+g.Discards.Len() > 0; drawn++ {
		if g.Library.Len() == 0 {
			g.Library, g.Discards = g.Discards, Pile{}
			g.Library.shuffle(&g.dice)
			f.tell(Event{Kind: Reshuffled, Figure: who})
			f.wear(who, EachReshuffle)
		}
		g.Hand.add(g.Library.take(g.Library.Len() - 1))
	}
	if drawn > 0 {
		f.tell(Event{Kind: Drew, Figure: who, N: drawn})
	}
}

// wear wears a figure's gear, if now is when the mode's clock strikes.
func (f *Fight) wear(who FigureID, now Moment) {
	if f.Mode.GearWears != now {
		return
	}
	g := &f.Figures[who]
	for s := range Slot(len(g.Gear)) {
		switch {
		case g.working(s) == nil:
		case g.Token == s:
			g.Token = None
			f.tell(Event{Kind: TokenSpent, Figure: who, Slot: s})
		default:
			g.Durability[s]--
			f.tell(Event{Kind: Wore, Figure: who, Slot: s, N: g.Durability[s]})
		}
	}
}

// Fragile reports whether an item will break the next time that it would wear.
func (g *Figure) Fragile(s Slot) bool { return g.Durability[s] == 1 && g.Token != s }
