package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"throne/sim/balance"
	"throne/sim/dice"
	"throne/sim/duel"
)

// fewestMatchups gives every relic some holders.
const fewestMatchups = 1000

type duelBalance struct {
	rulesFlag
	Matchups int64     `default:"100000" help:"How many random pairs of Kings to deal."`
	Seed     dice.Seed `default:"1" placeholder:"N" help:"Deals the Kings and decides every roll. The default, 1, lets two rule sets meet the same Kings."`
	JSON     bool      `help:"Print the result as JSON."`
}

// Validate is called by the flag parser.
func (cmd *duelBalance) Validate() error {
	return checkRange("--matchups", cmd.Matchups, fewestMatchups, mostGames)
}

func (cmd *duelBalance) Run(c *console) error {
	rules, err := c.readRules(cmd.Rules, duel.Standard())
	if err != nil {
		return err
	}
	var survey balance.Survey
	playInChunks(c, cmd.Matchups,
		func(first, last int64) *balance.Survey { return balance.Measure(rules, cmd.Seed, first, last) }, survey.Add)

	var relics []duel.RelicID
	rates := map[duel.RelicID]float64{}
	for id := duel.RelicID(1); id <= duel.RelicCount; id++ {
		relics, rates[id] = append(relics, id), decimal(survey.WinRate(id))
	}
	foregone, median := decimal(survey.Foregone()), decimal(survey.Median().Seconds())
	if cmd.JSON {
		return c.printJSON(struct {
			Foregone      float64                  `json:"foregone"`
			MedianSeconds float64                  `json:"median_seconds"`
			Relics        map[duel.RelicID]float64 `json:"relics"`
			Rules         string                   `json:"rules"`
			Matchups      int64                    `json:"matchups"`
			Seed          dice.Seed                `json:"seed"`
		}{foregone, median, rates, rules.Name(), cmd.Matchups, cmd.Seed})
	}
	slices.SortStableFunc(relics, func(a, b duel.RelicID) int { return cmp.Compare(rates[b], rates[a]) })
	var table strings.Builder
	for _, id := range relics {
		fmt.Fprintf(&table, "%5.1f%%  %-8s %s\n", 100*rates[id], id.School(), id.Name())
	}
	summary := fmt.Sprintf("%.1f%% of matchups are foregone. Holders win %.1f%% to %.1f%%. The median duel lasts %.1f s.",
		100*foregone, 100*rates[relics[len(relics)-1]], 100*rates[relics[0]], median)
	_, err = fmt.Fprintf(c.out, "%s\n%s\n%s\nRules %s, %d matchups, seed %d\n",
		c.paint(faintInk, "  Wins  School   Relic"), &table, c.paint(boldInk, summary), rules.Name(), cmd.Matchups, cmd.Seed)
	return err
}

func decimal(m duel.Milli) float64 { return float64(m) / float64(duel.One) }
