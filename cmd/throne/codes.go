package main

import (
	"errors"
	"fmt"

	"throne/sim/duel"
	"throne/sim/replay"
)

type replayVerify struct {
	Replay string `arg:"" name:"code|file" help:"A replay code, a file that holds one, or - for standard input."`
	JSON   bool   `help:"Print the result as JSON."`
}

func (cmd *replayVerify) Run(c *console) error {
	fight, mismatch := c.readDuel(cmd.Replay)
	if mismatch != nil && !errors.Is(mismatch, replay.ErrDesync) {
		return mismatch
	}
	var err error
	result := fight.Result
	switch {
	case cmd.JSON:
		err = c.printJSON(struct {
			Mode     string `json:"mode"`
			Hash     string `json:"hash"`
			Verified bool   `json:"verified"`
		}{"duel", result.Hash.String(), mismatch == nil})
	case mismatch == nil:
		names := seatNames(fight.Kings)
		_, err = fmt.Fprintf(c.out, "Verified duel: %s beats %s in %s s.\nHash %s\n",
			names[result.Winner], names[result.Winner.Other()], result.Ticks.Seconds().Tenths(), result.Hash)
	}
	if mismatch != nil {
		return failedCheck{mismatch}
	}
	return err
}

type kingCode struct {
	King string `arg:"" name:"file" help:"A King file, or - for standard input."`
	JSON bool   `help:"Print the code and the King as JSON."`
}

func (cmd *kingCode) Run(c *console) error {
	king, err := c.readKing(cmd.King)
	if err != nil {
		return err
	}
	code := replay.KingCode(king)
	if cmd.JSON {
		return c.printJSON(struct {
			Code string    `json:"code"`
			King duel.King `json:"king"`
		}{code, king})
	}
	_, err = fmt.Fprintln(c.out, code)
	return err
}
