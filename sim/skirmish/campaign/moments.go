package campaign

import (
	"cmp"
	"fmt"
	"slices"

	"throne/sim/skirmish"
)

// Moment is something that a hero did, and that the table may think worth a feat.
type Moment struct {
	Hero int    `json:"hero"`
	Text string `json:"text"`
}

const mostMoments = 3

// sighting is a moment, with its sort and how striking it is of that sort.
type sighting struct {
	Moment
	sort string
	size int16
}

// Retell picks up to three moments from a fight's log: of different sorts and, as
// far as it can, of different heroes. It awards nothing.
func Retell(m *skirmish.Match) (moments []Moment) {
	var seen []sighting
	for step, f := range m.Retrace {
		seen = append(seen, sightings(step.Events, skirmish.Narrator{Fight: f, Sheets: m.Setup().Sheets})...)
	}
	slices.SortStableFunc(seen, func(a, b sighting) int { return cmp.Compare(b.size, a.size) })
	var told []sighting
	for _, newHero := range []bool{true, false} {
		for _, s := range seen {
			repeats := func(t sighting) bool { return t.sort == s.sort || newHero && t.Hero == s.Hero }
			if len(told) < mostMoments && !slices.ContainsFunc(told, repeats) {
				told, moments = append(told, s), append(moments, s.Moment)
			}
		}
	}
	return moments
}

func sightings(events []skirmish.Event, n skirmish.Narrator) (seen []sighting) {
	see := func(hero skirmish.FigureID, sort string, size int16, format string, args ...any) {
		if hero >= 0 && hero < n.Heroes {
			text := fmt.Sprintf("%s %s, in round %d of %s.", n.Name(hero), fmt.Sprintf(format, args...), n.Round, n.Scenario.Name)
			seen = append(seen, sighting{Moment{int(hero), text}, sort, size})
		}
	}
	felled, card := int16(0), ""
	for _, e := range events {
		g, name := &n.Figures[e.Figure], n.Book.Cards[e.Card].Name
		zone := n.Scenario.Map.Zones[g.Zone].Name
		switch e.Kind {
		case skirmish.Struck:
			card = name
			see(e.Other, "blow", e.N, "struck %s for %d with %s", n.Name(e.Figure), e.N, name)
		case skirmish.Reacted:
			card = name
			see(e.Figure, "answer", 3, "met %s with %s", n.Name(e.Other), name)
		case skirmish.Downed:
			felled++
			switch {
			case g.Class.Boss:
				see(e.Other, "crown", 20, "brought down %s", g.Class.Name)
			case felled > 1:
				see(e.Other, "sweep", 4*felled, "felled %d with one %s", felled, card)
			case n.Over:
				see(e.Other, "last", 5, "felled the last of them")
			}
		case skirmish.Hurt:
			if g.Standing() && g.Health <= 4 {
				see(e.Figure, "endurance", 10-g.Health, "kept the field at %s with %d health left", zone, g.Health)
			}
		case skirmish.Claimed:
			see(e.Figure, "prize", 6, "put the torch to the %s at %s", n.Scenario.Prize, zone)
		}
	}
	return seen
}
