package main

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"throne/sim/career"
	"throne/sim/dice"
	"throne/sim/duel"
	"throne/sim/replay"
	"throne/sim/rulefile"
)

const (
	slowestSpeed = 0.25
	fastestSpeed = 1000
	showSeconds  = 10 // the longest that showDuel takes
)

type duelRun struct {
	Kings []string `arg:"" optional:"" name:"king" help:"Kings A and B, as files or codes. With none, two random Kings fight."`
	Seed  seedFlag `placeholder:"N" help:"Decides every roll. Random if left out."`
	JSON  bool     `xor:"output" help:"Print the result as JSON."`
	Live  bool     `xor:"output" help:"Tell the fight as it happens."`
	Speed float64  `default:"1" help:"How many times faster than real time --live runs."`
	rulesFlag
	keepFlags
}

// Validate is called by the flag parser.
func (cmd *duelRun) Validate() error {
	if len(cmd.Kings) != 0 && len(cmd.Kings) != 2 {
		return errors.New("give two Kings, or none for random ones")
	}
	if inRange := cmd.Speed >= slowestSpeed && cmd.Speed <= fastestSpeed; !inRange {
		return fmt.Errorf("--speed must be from %v to %v", slowestSpeed, fastestSpeed)
	}
	return nil
}

func (cmd *duelRun) Run(c *console) error {
	rules, err := c.readRules(cmd.Rules, duel.Standard())
	if err != nil {
		return err
	}
	seed := cmd.Seed.orRandom()
	kings := randomKings(seed)
	if len(cmd.Kings) > 0 {
		if kings, err = c.readKings(cmd.Kings[0], cmd.Kings[1]); err != nil {
			return err
		}
	}
	fight := duel.Record(rules, kings[duel.A], kings[duel.B], seed)
	if err := cmd.keep(replay.DuelFile(fight)); err != nil {
		return err
	}
	if cmd.Output == "" && !rulefile.IsBuiltIn(rules) {
		fmt.Fprintln(c.err, "A replay code does not carry custom rules. To share this duel, add -o FILE.")
	}
	switch {
	case cmd.JSON:
		return c.printJSON(struct {
			Winner string    `json:"winner"`
			Ticks  duel.Tick `json:"ticks"`
			Hash   string    `json:"hash"`
			Code   string    `json:"code"`
			Seed   dice.Seed `json:"seed"`
			Rules  string    `json:"rules"`
		}{fight.Result.Winner.String(), fight.Result.Ticks, fight.Result.Hash.String(), replay.DuelCode(fight), seed, rules.Name()})
	case cmd.Live:
		return c.tell(fight, cmd.Speed)
	default:
		return c.tell(fight, atOnce)
	}
}

// showDuel tells a random duel: live on a terminal, sped up to fit showSeconds,
// and anywhere else at once.
func (c *console) showDuel() error {
	seed := dice.Seed(rand.Uint64())
	kings := randomKings(seed)
	fight := duel.Record(duel.Standard(), kings[duel.A], kings[duel.B], seed)
	if !c.outIsTerminal {
		return c.tell(fight, atOnce)
	}
	return c.tell(fight, max(1, seconds(fight.Result.Ticks)/showSeconds))
}

// randomKings forges two fully equipped Kings with different names.
func randomKings(seed dice.Seed) (kings [2]duel.King) {
	kings[duel.A] = career.RandomKing(seed.Split(0), career.FullLoadout)
	for n := uint64(1); ; n++ {
		kings[duel.B] = career.RandomKing(seed.Split(n), career.FullLoadout)
		if kings[duel.B].Name != kings[duel.A].Name {
			return kings
		}
	}
}
