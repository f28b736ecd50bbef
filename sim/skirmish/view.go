package skirmish

import (
	"slices"

	"throne/sim/dice"
)

// View returns the fight as a side knows it. Another hero's hand and library are
// NoCard, every other library is sorted, and the dice are gone. None sees as a
// spectator does.
func (f *Fight) View(viewer Side) Fight {
	v := *f
	v.seed, v.log = 0, nil
	for who := range v.Count {
		g := &v.Figures[who]
		g.dice = dice.Dice{}
		if g.Side != viewer && !g.Class.Foe {
			clear(g.Hand.Cards())
			clear(g.Library.Cards())
		}
		slices.Sort(g.Library.Cards())
	}
	return v
}

// Guess makes a view playable. It takes each hidden deck to be its class's starter,
// less what has been seen, and shuffles every library.
func (f *Fight) Guess(seed dice.Seed) {
	f.seed = seed
	for who := range f.Count {
		g := &f.Figures[who]
		g.dice = dice.New(seed.Split(uint64(who)))
		if slices.Contains(g.Hand.Cards(), NoCard) || slices.Contains(g.Library.Cards(), NoCard) {
			f.guessDeck(who)
		}
		g.Library.shuffle(&g.dice)
	}
}

func (f *Fight) guessDeck(who FigureID) {
	g := &f.Figures[who]
	var unseen Pile
	for _, c := range g.Class.Deck {
		unseen.add(c)
	}
	for _, c := range g.Discards.Cards() {
		if i := slices.Index(unseen.Cards(), c); i >= 0 {
			unseen.take(i)
		}
	}
	unseen.shuffle(&g.dice)
	copy(g.Library.Cards(), unseen.Cards()[copy(g.Hand.Cards(), unseen.Cards()):])
}

// Settle passes for every side that is asked to react.
func (f *Fight) Settle() {
	for f.gap.open {
		f.Apply(Passing)
	}
}

// Preview returns what a legal action does if nobody else reacts, and the fight
// that it leaves. Called on a view, it shows nothing that is hidden.
func (f *Fight) Preview(a Action) (after Fight, events []Event) {
	after = *f
	events = after.Observe(nil, a)
	for after.gap.open {
		events = after.Observe(events, Passing)
	}
	return after, events
}

// Intent is what a foe will do to a hero.
type Intent struct {
	Target FigureID // None if it will attack nobody
	Damage int16    // before Guard
	To     ZoneID   // where it ends its turn
}

// Intents returns what each foe on the map does under the automatic GM, if the
// party ends its block as it stands and does not react.
func (f *Fight) Intents() (intents [MaxFigures]Intent) {
	trial, events := f.View(Party), []Event(nil)
	for who := range intents {
		intents[who] = Intent{Target: None, To: f.Figures[who].Zone}
	}
	trial.Settle()
	for !trial.Over && trial.Round == f.Round {
		a := Passing
		switch {
		case trial.Awaited() == GM:
			a = trial.Script()
		case !trial.gap.open:
			a = NewAction(EndTurn, trial.NextToAct())
		}
		known := func(who FigureID) bool { return who >= f.Heroes && trial.Figures[who].Serial == f.Figures[who].Serial }
		events = trial.Observe(events[:0], a)
		for _, e := range events {
			switch {
			case e.Kind == Moved && known(e.Figure):
				intents[e.Figure].To = e.Zone
			case e.Kind == Struck && known(e.Other):
				if intent := &intents[e.Other]; intent.Target == None || intent.Target == e.Figure {
					intent.Target, intent.Damage = e.Figure, intent.Damage+e.N
				}
			}
		}
	}
	return intents
}
