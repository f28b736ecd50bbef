package main

import (
	"fmt"
	"math"

	"throne/sim/dice"
	"throne/sim/phalanx"
	"throne/sim/phalanx/bot"
)

type phalanxPlaytest struct {
	A     bot.Level `default:"master" placeholder:"BOT" help:"random, greedy, veteran or master (the default)."`
	B     bot.Level `default:"greedy" placeholder:"BOT" help:"Its opponent; greedy by default."`
	Games int64     `default:"100" help:"How many matches to play. The seats alternate."`
	phalanxFlags
	JSON bool `help:"Print the result as JSON."`
}

// Validate is called by the flag parser.
func (cmd *phalanxPlaytest) Validate() error { return checkRange("--games", cmd.Games, 1, mostGames) }

// selfPlayTally is the result of some matches between bots A and B.
type selfPlayTally struct {
	Games     int64     `json:"games"`
	WinsA     int64     `json:"wins_a"`
	WinsB     int64     `json:"wins_b"`
	Draws     int64     `json:"draws"`
	MeanTurns float64   `json:"mean_turns"`
	Seed      dice.Seed `json:"seed"`
	turns     int64
}

type selfPlayed struct {
	phalanx.Outcome
	seatA phalanx.Seat
}

func (t *selfPlayTally) add(o selfPlayed) {
	t.Games++
	t.turns += int64(o.Turn)
	switch {
	case !o.Decisive():
		t.Draws++
	case o.Winner == o.seatA:
		t.WinsA++
	default:
		t.WinsB++
	}
}

func (cmd *phalanxPlaytest) Run(c *console) error {
	setup, err := cmd.setup()
	if err != nil {
		return err
	}
	t := selfPlayTally{Seed: setup.Seed}
	err = playEach(c, cmd.Games, func(game int64) (selfPlayed, error) { // each depends only on its number
		seatA, bots := phalanx.Seat(game%2), [2]bot.Level{cmd.B, cmd.B}
		bots[seatA] = cmd.A
		return selfPlayed{bot.SelfPlay(phalanx.Setup{Rules: setup.Rules, Seed: setup.Seed.Split(uint64(game))}, bots), seatA}, nil
	}, t.add)
	if err != nil {
		return err
	}
	t.MeanTurns = math.Round(10*float64(t.turns)/float64(t.Games)) / 10
	if cmd.JSON {
		return c.printJSON(t)
	}
	share := func(n int64) float64 { return 100 * float64(n) / float64(t.Games) }
	_, err = fmt.Fprintf(c.out, "%6.2f%%  %s (A) wins %d of %d\n%6.2f%%  %s (B) wins %d\n%6.2f%%  %d drawn\nA match lasts %.1f turns on average. Seed %d\n",
		share(t.WinsA), c.paint(boldInk, cmd.A.Name()), t.WinsA, t.Games,
		share(t.WinsB), c.paint(boldInk, cmd.B.Name()), t.WinsB, share(t.Draws), t.Draws, t.MeanTurns, t.Seed)
	return err
}
