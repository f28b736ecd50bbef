package duel

import (
	"errors"
	"fmt"
	"slices"
)

// Dial is one number of a rule set that can be changed: a tunable, or a figure
// on a relic's row. Its limits are the same in every rule set.
type Dial struct {
	Relic RelicID // NoRelic for a tunable
	Name  string
	Value Milli
	Range
}

// Range is the values that a [Dial] can take, both ends included.
type Range struct {
	Unit        Unit
	Least, Most Milli
}

// Unit is what a [Dial] measures.
type Unit uint8

// The units. One is a point, 100%, a second, or a count of 1.
const (
	Points Unit = iota
	Share
	Seconds // kept to the nearest tick
	Count
)

// Format writes a value as a person would: "1.5", "12%" or "6s".
func (u Unit) Format(value Milli) string {
	switch u {
	case Share:
		return percentWords(value)
	case Seconds:
		return value.String() + "s"
	default:
		return value.String()
	}
}

// Check says why the dial cannot have its Value, or returns nil.
func (d Dial) Check() error {
	if d.Unit == Count && d.Value%One != 0 {
		return fmt.Errorf("%s must be a whole number, not %s", d.Name, d.Value)
	}
	if d.Value < d.Least || d.Value > d.Most {
		return fmt.Errorf("%s must be from %s to %s, not %s", d.Name, d.Unit.Format(d.Least), d.Unit.Format(d.Most), d.Unit.Format(d.Value))
	}
	return nil
}

// Dials lists the tunables, and then each relic's figures by number.
func (r *Rules) Dials() []Dial {
	var dials []Dial
	for _, w := range r.wires() {
		dials = append(dials, w.Dial)
	}
	return dials
}

// Tuned returns a rule set that is r with some dials changed. It reads only
// their Relic, Name and Value.
func (r *Rules) Tuned(name string, changes []Dial) (*Rules, error) {
	tuned := r.variant(name, r.list)
	wires := tuned.wires()
	for _, change := range changes {
		i := slices.IndexFunc(wires, func(w wire) bool { return w.Relic == change.Relic && w.Name == change.Name })
		if i < 0 {
			return nil, fmt.Errorf("relic %d has no dial %q", change.Relic, change.Name)
		}
		change.Range = wires[i].Range
		if err := change.Check(); err != nil {
			return nil, err
		}
		wires[i].set(change.Value)
	}
	if tuned.DecreeAt >= tuned.SuddenDeathAt {
		return nil, errors.New("decree-at must be earlier than sudden-death-at")
	}
	return tuned, nil
}

// changeTable is a built-in rule set's departures from its base, by relic id.
// The empty id holds the tunables.
type changeTable []struct {
	relic string
	settings
}

type settings []struct {
	dial  string
	value Milli
}

// changed is Tuned for a table in the source, which cannot fail once a test has run it.
func (r *Rules) changed(table changeTable) *Rules {
	var changes []Dial
	for _, row := range table {
		id, _ := RelicByID(row.relic)
		for _, s := range row.settings {
			changes = append(changes, Dial{Relic: id, Name: s.dial, Value: s.value})
		}
	}
	tuned, err := r.Tuned(r.name, changes)
	if err != nil {
		panic(err)
	}
	return tuned
}

// unshare gives a copied row its own copy of all that it points to.
func (s *relic) unshare() {
	s.Always = slices.Clone(s.Always)
	for _, e := range s.effects() {
		own := **e
		own.Mods = slices.Clone(own.Mods)
		*e = &own
	}
}

// effects returns the places in the row that hold an effect.
func (s *relic) effects() []**effect {
	return slices.DeleteFunc([]**effect{&s.Self, &s.Foe, &s.OnHit.Foe, &s.OnStrike.Foe, &s.OnDeath},
		func(e **effect) bool { return *e == nil })
}
