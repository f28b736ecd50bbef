package main

import (
	"fmt"
	"math"
	"strings"

	"throne/internal/modes"
	"throne/sim/dice"
	"throne/sim/duel"
)

type duelOdds struct {
	A     string   `arg:"" help:"A King file or code."`
	B     string   `arg:"" help:"His opponent."`
	Games int64    `default:"10000" help:"How many duels to fight."`
	Seed  seedFlag `placeholder:"N" help:"Decides every roll. Random if left out."`
	JSON  bool     `help:"Print the result as JSON."`
	rulesFlag
}

// Validate is called by the flag parser.
func (cmd *duelOdds) Validate() error { return checkRange("--games", cmd.Games, 1, mostGames) }

func (cmd *duelOdds) Run(c *console) error {
	kings, err := c.readKings(cmd.A, cmd.B)
	if err != nil {
		return err
	}
	rules, err := c.readRules(cmd.Rules, duel.Standard())
	if err != nil {
		return err
	}
	seed := cmd.Seed.orRandom()
	start := duel.NewMatch(rules, kings[duel.A], kings[duel.B], seed)
	var tally duel.Tally
	playInChunks(c, cmd.Games,
		func(first, last int64) duel.Tally { return duel.Odds(&start, seed, first, last) },
		func(chunk duel.Tally) { tally = tally.Plus(chunk) })

	games := float64(tally.Games())
	meanSeconds := float64(tally.Ticks) / games / float64(duel.Second)
	if cmd.JSON {
		return c.printJSON(struct {
			Games       int64     `json:"games"`
			WinsA       int64     `json:"wins_a"`
			WinsB       int64     `json:"wins_b"`
			MeanSeconds float64   `json:"mean_seconds"`
			Seed        dice.Seed `json:"seed"`
			Rules       string    `json:"rules"`
		}{tally.Games(), tally.Wins[duel.A], tally.Wins[duel.B], math.Round(meanSeconds*1000) / 1000, seed, rules.Name()})
	}
	var text strings.Builder
	for side, name := range modes.SeatNames(kings) {
		wins := tally.Wins[side]
		fmt.Fprintf(&text, "%6.2f%%  %s wins %d of %d\n", 100*float64(wins)/games, c.paint(boldInk, name), wins, tally.Games())
	}
	_, err = fmt.Fprintf(c.out, "%sA duel lasts %.1f s on average. Seed %d\n", &text, meanSeconds, seed)
	return err
}
