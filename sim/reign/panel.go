package reign

import "slices"

// Period returns the name of the present period, and which turn it is, from 1.
func (r *Reign) Period() (name string, turn int) { return r.deck.periods[r.period].name, r.courts + 1 }

// Years returns the first and last years of the reign, as things stand.
func (r *Reign) Years() (first, last int) {
	final := r.period
	for p := final; p >= 0; p = r.periodAfter(p) {
		final = p
	}
	return r.Log()[0].Year, int(r.deck.periods[final].to)
}

// Status returns a realm's line for its dial.
func (r *Reign) Status(realm *Gauge) string { return r.say(realm.status) }

// Wounded reports whether a wound keeps the ruler from acting in person.
func (r *Reign) Wounded() bool { return r.vars[presenceSlot]&(newlyWounded|convalescent) != 0 }

// Awaited returns the delayed consequences that have yet to land, soonest first.
func (r *Reign) Awaited() (chips []Chip) {
	for _, d := range slices.SortedStableFunc(slices.Values(r.dues), func(a, b due) int { return int(a.year - b.year) }) {
		chips = append(chips, r.dueChip(d))
	}
	return chips
}

// Nameplate is a person as the panel shows him.
type Nameplate struct {
	*Person
	Attributes []*Gauge
	// Regard is from -2 to 2, and Feeling is its word.
	Regard  int
	Feeling string
	// Promises is from 0 to 3.
	Promises int
	Outlook  string
}

// Nameplates returns the people who are shown.
func (r *Reign) Nameplates() (plates []Nameplate) {
	for _, p := range r.deck.People {
		if len(plates) < maxShown && p.shown.Holds(r.vars) {
			regard := r.Value(p.regard)
			plates = append(plates, Nameplate{p, p.attributes, regard, r.deck.regard[regard-p.regard.Min], r.Value(p.promises), r.say(p.outlook)})
		}
	}
	return plates
}

// Aftermath returns a sketch of the reign as its last answer left it, before
// anything further happened. It is only for reading, and until the next answer.
func (r *Reign) Aftermath() *Reign { return &r.chronicle.aftermath }

// News returns what has happened since the last answer: notices and, at Court,
// neglect, income and consequences.
func (r *Reign) News() []Entry {
	log := r.Log()
	first := len(log)
	for log[first-1].Kind > Answered {
		first--
	}
	return log[first:]
}

// Agenda is what Court lays before the ruler.
type Agenda struct {
	Rumours []Rumour
	// Forecasts is the sums that Court has begun to reckon.
	Forecasts []Sum
}

// Rumour is word of a card that will come this turn if nothing changes.
type Rumour struct {
	Realm *Gauge // nil if it has none
	Text  string
	// InPerson is set if some response needs the ruler there.
	InPerson bool
}

// Agenda returns the business of Court, while that is the card.
func (r *Reign) Agenda() Agenda {
	a := Agenda{Forecasts: r.forecasts()}
	ahead := r.Sketch(new(Reign), r.seed)
	for _, card := range r.deck.Cards[r.next:r.deck.periods[r.period].end] {
		ahead.next++
		if ahead.admits(card) && len(card.rumour) > 0 {
			inPerson := slices.ContainsFunc(card.Responses, func(resp *Response) bool { return resp.InPerson })
			a.Rumours = append(a.Rumours, Rumour{card.Realm, ahead.say(card.rumour), inPerson && card.Realm != nil})
		}
	}
	return a
}

func (r *Reign) forecasts() (sums []Sum) {
	for i := range r.deck.sums {
		if s := &r.deck.sums[i]; r.vars[yearSlot] >= s.forecast {
			sums = append(sums, r.reckon(s))
		}
	}
	return sums
}
