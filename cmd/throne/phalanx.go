package main

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"throne/sim/phalanx"
	"throne/sim/phalanx/card"
	"throne/sim/phalanx/casefile"
	"throne/sim/phalanx/combat"
	"throne/sim/phalanx/proof"
)

type phalanxCommands struct {
	Play     phalanxPlay     `cmd:"" help:"Play a match in the terminal."`
	Playtest phalanxPlaytest `cmd:"" help:"Have two bots play many matches, and count the wins."`
	Eval     phalanxEval     `cmd:"" help:"Work out the result of each case in a file."`
	Prove    phalanxProve    `cmd:"" help:"Compare the combat rules with a separate model, case by case."`
}

// phalanxFlags is what the commands that play matches share.
type phalanxFlags struct {
	Damage combat.Mode `default:"cumulative" placeholder:"MODE" help:"cumulative (wounds last; the default) or classic (cards heal each turn)."`
	Life   int         `default:"20" help:"Each player's life at the start."`
	Seed   seedFlag    `placeholder:"N" help:"Decides the shuffles and the bots' choices. Random if left out."`
}

func (f *phalanxFlags) setup() (phalanx.Setup, error) {
	s := phalanx.Setup{Rules: phalanx.Standard(), Seed: f.Seed.orRandom()}
	if err := checkRange("--life", f.Life, 1, phalanx.MostLife); err != nil {
		return s, err
	}
	s.Rules.Mode, s.Rules.Life = f.Damage, card.Points(f.Life)
	return s, nil
}

type phalanxEval struct {
	File string `arg:"" help:"A file of cases in JSON Lines, or - for standard input."`
	JSON bool   `help:"Changes nothing: the results are always JSON."`
}

func (cmd *phalanxEval) Run(c *console) error {
	name, data, err := c.readSource(cmd.File, casefile.MaxSize)
	if err != nil {
		return err
	}
	for result, err := range casefile.Eval(name, data) {
		if err == nil {
			err = c.printJSON(result)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

type phalanxProve struct {
	JSON bool `help:"Print the result as JSON."`
}

func (cmd *phalanxProve) Run(c *console) (err error) {
	report := proof.Run()
	if cmd.JSON {
		err = c.printJSON(report)
	} else {
		var text strings.Builder
		table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', tabwriter.AlignRight)
		fmt.Fprintf(table, "%-24s\tCases\tDamage\tLeft\tDestroyed\tAs declared\t\n", "")
		for _, f := range report.Families {
			fmt.Fprintf(table, "%-24s\t%d\t%d\t%d\t%d\t%t\t\n", f.Name, f.Cases, f.Damage, f.Left, f.Destroyed, f.Sums == f.Declared)
		}
		_ = table.Flush() // it writes to memory
		_, err = fmt.Fprintf(c.out, "%s\n%d cases, %d mismatches.\nDigest %s\n", &text, report.Cases, report.Mismatches, report.Digest)
	}
	if failure := report.Err(); failure != nil {
		return failedCheck{failure}
	}
	return err
}
