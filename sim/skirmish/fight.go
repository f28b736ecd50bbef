package skirmish

import (
	"errors"
	"fmt"

	"throne/sim/dice"
	"throne/sim/internal/spelling"
)

// Setup is all that a fight starts from.
type Setup struct {
	Scenario string    `json:"scenario"`
	Mode     *Mode     `json:"mode"`
	Seed     dice.Seed `json:"seed"`
	// Sheets are the champions of a duel, by side, or the party of an encounter.
	Sheets []Sheet `json:"sheets"`
	// Menace is added to a boss's health, for each hero.
	Menace int16 `json:"menace,omitempty"`
}

const maxMenace = 100

// Fight is the whole state of a combat. A copy plays on by itself.
type Fight struct {
	Book     *Book
	Scenario *Scenario
	Mode     *Mode
	log      *[]Event
	seed     dice.Seed

	Figures       [MaxFigures]Figure
	Count, Heroes FigureID
	Sides         Side

	Round int16
	// First has the initiative, and Active the block.
	First, Active Side
	// Actor has begun its turn, and must end it before another does. It may be None.
	Actor FigureID
	turn  turn
	gap   gap

	Score
}

// turn is what the actor has done so far.
type turn struct {
	attacks        int16
	moved, charged bool
}

// NewFight deals a fight and starts its first block.
func NewFight(b *Book, s Setup) (Fight, error) { return newFight(b, s, nil) }

func newFight(b *Book, s Setup, log *[]Event) (Fight, error) {
	if err := s.check(b); err != nil {
		return Fight{}, err
	}
	f := Fight{Book: b, Scenario: b.Scenario(s.Scenario), Mode: s.Mode, log: log, seed: s.Seed, Actor: None, Heroes: FigureID(len(s.Sheets))}
	for who := range f.Heroes {
		f.enterHero(who, s.Mode.Renew(s.Sheets[who], EachFight))
	}
	f.arrange(s.Menace)
	f.Round, f.Active = 1, f.First
	f.tell(Event{Kind: RoundBegan, N: 1})
	f.beginBlock()
	f.carryOn()
	f.log = nil
	return f, nil
}

func (s Setup) check(b *Book) error {
	scenario := b.Scenario(s.Scenario)
	switch {
	case scenario == nil:
		return spelling.Unknown("scenario", s.Scenario, idsOf(b.Scenarios))
	case s.Mode == nil:
		return errors.New("the fight has no mode")
	case len(s.Sheets) < minHeroes:
		return fmt.Errorf("a fight takes at least %d heroes, not %d", minHeroes, len(s.Sheets))
	case len(s.Sheets) > scenario.Most:
		return fmt.Errorf("%s takes at most %d heroes, not %d", scenario.Name, scenario.Most, len(s.Sheets))
	case s.Menace < 0 || s.Menace > maxMenace:
		return fmt.Errorf("a menace of %d is out of range", s.Menace)
	}
	for i, sheet := range s.Sheets {
		if err := b.CheckSheet(sheet); err != nil {
			return fmt.Errorf("hero %d: %w", i+1, err)
		}
		if s.Mode.FeatsBuilt && len(sheet.Feats) > scenario.Feats {
			return fmt.Errorf("hero %d has %d feats, and %s allows %d", i+1, len(sheet.Feats), scenario.Name, scenario.Feats)
		}
	}
	return nil
}

func (f *Fight) enterHero(who FigureID, s Sheet) {
	class := f.Book.Class(s.Class)
	g := Figure{Class: class, Health: class.Health - s.Wounds, MaxHealth: class.Health}
	g.Side, g.Zone = f.Scenario.seat(who)
	for slot, item := range s.Gear {
		g.Gear[slot] = f.Book.Item(item.ID)
		g.Durability[slot] = g.Gear[slot].Durability - item.Worn
	}
	for i, feat := range s.Feats {
		g.Feats[i], g.FeatSpent[i] = f.Book.Card(feat.ID).Index, feat.Spent
	}
	var deck []CardID
	for _, id := range s.Deck {
		deck = append(deck, f.Book.Card(id).Index)
	}
	f.enter(who, g, deck)
}

// Carry returns a hero's sheet with the marks that the fight has left on it.
func (f *Fight) Carry(who FigureID, s Sheet) Sheet {
	g := &f.Figures[who]
	s = s.Clone()
	s.Wounds = g.MaxHealth - g.Health
	for slot, gear := range g.Gear {
		s.Gear[slot].Worn = gear.Durability - g.Durability[slot]
	}
	for i := range s.Feats {
		s.Feats[i].Spent = g.FeatSpent[i]
	}
	return s
}

// Awaited is the side that must act next.
func (f *Fight) Awaited() Side {
	if f.gap.open {
		return f.gap.offers[f.gap.next]
	}
	return f.Active
}

// MayAct reports whether a figure can begin or continue its turn.
func (f *Fight) MayAct(who FigureID) bool {
	g := &f.Figures[who]
	return g.Side == f.Active && g.Standing() && !g.Done && (f.Actor == None || f.Actor == who)
}

// Distance counts the moves between two zones.
func (f *Fight) Distance(from, to ZoneID) int16 { return f.Scenario.Map.distance(from, to) }

// enemiesIn counts the standing figures in a zone that are not of a side.
func (f *Fight) enemiesIn(z ZoneID, of Side) (n int) {
	for i := range f.Count {
		if g := &f.Figures[i]; g.Zone == z && g.Side != of && g.Standing() {
			n++
		}
	}
	return n
}

func (f *Fight) beginBlock() {
	f.tell(Event{Kind: BlockBegan, Side: f.Active})
	f.asBlockBegins()
	for i := range f.Count {
		g := &f.Figures[i]
		if g.Side != f.Active {
			continue
		}
		// The Down refill too, for the turn that they get if an ally raises them.
		g.Mana, g.Guard, g.Done = min(g.Class.Mana, f.manaCap()), 0, false
		if g.Dazed {
			g.Mana, g.Dazed = max(0, g.Mana-1), false
		}
	}
}

func (f *Fight) endTurn(who FigureID, discard uint8) {
	g := &f.Figures[who]
	if g.Bleed > 0 {
		g.Bleed--
		f.hurt(who, None, 1, ByBleeding)
	}
	f.asTurnEnds(who)
	if g.Standing() {
		f.guard(who, g.fromGear(func(i *Gear) int16 { return i.guardAtEnd }))
		for i := g.Hand.Len() - 1; i >= 0; i-- {
			if g.Class.Foe || discard&(1<<i) != 0 {
				g.Discards.add(g.Hand.take(i))
				f.tell(Event{Kind: Discarded, Figure: who, Card: g.Discards.Cards()[g.Discards.Len()-1]})
			}
		}
		f.draw(who, g.Draw())
	}
	f.closeTurn(who)
}

func (f *Fight) closeTurn(who FigureID) {
	g := &f.Figures[who]
	g.InnateUsed, g.Done = [3]bool{}, true
	f.Actor, f.turn = None, turn{}
	f.tell(Event{Kind: TurnEnded, Figure: who})
}

// carryOn lets the scenario judge, and passes the block on until somebody can act.
func (f *Fight) carryOn() {
	if f.Actor != None && !f.Figures[f.Actor].Standing() {
		f.closeTurn(f.Actor)
	}
	for f.judge(); !f.Over && f.NextToAct() == None; f.judge() {
		f.asBlockEnds()
		f.judge()
		if f.Over {
			break
		}
		next := (f.Active + 1) % f.Sides
		if next == f.First {
			f.asRoundEnds()
			if f.Over {
				break
			}
			f.Round++
			f.tell(Event{Kind: RoundBegan, N: f.Round})
		}
		f.Active = next
		f.beginBlock()
	}
	if f.Over {
		for who := range f.Heroes {
			f.wear(who, EachFight)
		}
		f.tell(Event{Kind: Ended})
	}
}

// NextToAct returns the oldest figure that may act, or None.
func (f *Fight) NextToAct() FigureID {
	next := FigureID(None)
	for who := range f.Count {
		if f.MayAct(who) && (next == None || f.Figures[who].Serial < f.Figures[next].Serial) {
			next = who
		}
	}
	return next
}
