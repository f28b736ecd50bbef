package tournament

import (
	"fmt"
	"slices"

	"throne/scenes/internal/kingart"
	"throne/sim/bracket"
	"throne/sim/career"
)

// standing is a tournament at one moment, as it is shown. It shares nothing with
// the tournament, so a film can hold one for each series.
type standing struct {
	entrants   []bracket.Entrant
	rounds     [][]bracket.Series
	roundNames []string
	terms      string // "16 Kings · Best of 3 · Tourney rules"
	champion   int

	// next and what follows it are set until there is a champion.
	next    bracket.Pairing
	bout    career.Bout
	caption string
	// effigies is the next two Kings, or the champion first.
	effigies [2]*kingart.Effigy
	// odds is side A's chance of the next game in percent, or -1 until it is known.
	odds int
}

func standingOf(t *bracket.Tournament) *standing {
	s := &standing{champion: t.Champion(), odds: -1, terms: fmt.Sprintf("%d Kings · Best of %d · %s rules", t.Size(), t.BestOf(), t.Rules().Name())}
	for i := range t.Size() {
		s.entrants = append(s.entrants, t.Entrant(i))
	}
	for i, round := range t.Rounds() {
		s.rounds, s.roundNames = append(s.rounds, slices.Clone(round)), append(s.roundNames, t.RoundName(i))
	}
	if s.over() {
		s.effigies[0] = kingart.Ivory(s.entrants[s.champion].King, career.Attire{})
		return s
	}
	s.next, _ = t.Next()
	s.bout = t.Bout(s.next)
	s.effigies = kingart.Pair(s.bout.Sides)
	s.caption = t.SeriesName(s.next.Round)
	if t.BestOf() > 1 {
		s.caption += fmt.Sprint(" · Game ", s.next.Number+1)
	}
	return s
}

func (s *standing) over() bool { return s.champion != bracket.Nobody }

// section is the part of a bracket that fits a panel: some series of one round,
// and those that they lead to.
type section struct{ round, first int }

// mostRows is the series in a section's first column.
const mostRows = 8

// sections returns those that cover the bracket, with room for some columns.
func (s *standing) sections(columns int) (all []section) {
	for round, series := range s.rounds {
		for first := 0; first < len(series); first += mostRows {
			all = append(all, section{round, first})
		}
		if len(series) <= mostRows && len(s.rounds)-round <= columns {
			break
		}
	}
	return all
}

// current returns which of the sections has the next game, or the final.
func (s *standing) current(sections []section) int {
	i := slices.Index(sections, section{s.next.Round, s.next.Series / mostRows * mostRows})
	if i < 0 || s.over() {
		return len(sections) - 1
	}
	return i
}
