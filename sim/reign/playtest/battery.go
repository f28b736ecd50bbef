package playtest

import (
	"fmt"
	"slices"
	"strings"

	"throne/sim/dice"
	"throne/sim/reign"
)

// Points is the titles of the playtest's points, the first being point 1.
var Points = [...]string{
	"Sound", "No dominant choice", "Foresight pays", "Endings", "Dice season, not decide", "It remembers, and stays open", "Pressure", "Length",
}

// Finding is one claim of a point, and what was measured.
type Finding struct {
	Point    int    `json:"point"`
	Claim    string `json:"claim"`
	Measured string `json:"measured"`
	Passed   bool   `json:"passed"`
	// Player and Seed give a reign that shows it.
	Player Player    `json:"player"`
	Seed   dice.Seed `json:"seed"`
}

// Report is a deck held to its points.
type Report struct {
	Tallies  []*Tally
	Findings []Finding
}

// Passed reports whether every claim holds.
func (r *Report) Passed() bool {
	return !slices.ContainsFunc(r.Findings, func(f Finding) bool { return !f.Passed })
}

// RandomFactor is how many times as many reigns the random player is given.
const RandomFactor = 10

// mostRead is how many of each player's reigns are read.
const mostRead = 200

// Battery plays games reigns by each player, and holds the deck to its points.
// lineages is the other ways into the deck, which count towards point 1, since a
// card may be meant only for an heir.
func (t Table) Battery(games int, lineages [][]*reign.Deck) (*Report, error) {
	b := battery{deck: t.Deck, by: map[Player]*Tally{}}
	for _, p := range Players(t.Deck) {
		count := games
		if p == Random {
			count *= RandomFactor
		}
		tally, err := t.run(p, count, mostRead)
		if err != nil {
			return nil, err
		}
		b.by[p], b.Tallies = tally, append(b.Tallies, tally)
	}
	for _, lineage := range lineages {
		heir := Table{Deck: t.Deck, After: lineage, Seed: t.Seed}
		if tally, err := heir.run(Random, games*RandomFactor/2, mostRead); err == nil { // some lineages lead nowhere
			b.heirs = append(b.heirs, tally)
		}
	}
	if t.Deck.Trial.Points >= 5 {
		b.replays = t.replay(games)
	}
	checks := [len(Points)]func(){b.sound, b.noDominantChoice, b.foresightPays, b.endings, b.diceSeason, b.remembers, b.pressure, b.length}
	for _, check := range checks[:t.Deck.Trial.Points] {
		b.point++
		check()
	}
	return &b.Report, nil
}

type battery struct {
	Report
	deck    *reign.Deck
	by      map[Player]*Tally
	heirs   []*Tally
	replays replays
	point   int
}

// find records a claim, with one of a player's reigns to show for it.
func (b *battery) find(claim string, passed bool, measured string, t *Tally, example int) {
	b.Findings = append(b.Findings, Finding{b.point, claim, measured, passed, t.Player, t.Reigns[example].seed})
}

// share records the claim that a share is within two percentages.
func (b *battery) share(what string, s Share, least, most int64, t *Tally) {
	bounds := fmt.Sprintf("%d to %d%%", least, most)
	if least == 0 {
		bounds = fmt.Sprintf("at most %d%%", most)
	} else if most == 100 {
		bounds = fmt.Sprintf("at least %d%%", least)
	}
	b.find(what+": "+bounds, s.within(least, most), s.String(), t, 0)
}

// none records the claim that there are no offenders.
func (b *battery) none(claim string, offenders []string, otherwise string, t *Tally, example int) {
	if len(offenders) > 0 {
		otherwise = strings.Join(offenders, ", ")
	}
	b.find(claim, len(offenders) == 0, otherwise, t, example)
}

// read returns the reigns that were read.
func (t *Tally) read() []Summary { return t.Reigns[:min(len(t.Reigns), mostRead)] }
