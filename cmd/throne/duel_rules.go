package main

import (
	"errors"
	"fmt"
	"strings"

	"throne/sim/duel"
	"throne/sim/rulefile"
)

type rulesFlag struct {
	Rules string `placeholder:"NAME|FILE" help:"The rule set: standard (the default), tourney, or a rule file."`
}

// readRules prefers a built-in name to a file, so that a stray file cannot change
// what "tourney" means. An empty argument gives usual.
func (c *console) readRules(arg string, usual *duel.Rules) (*duel.Rules, error) {
	if arg == "" {
		return usual, nil
	}
	rules, unknown := rulefile.Named(arg)
	if unknown == nil && !strings.ContainsAny(arg, `./\`) {
		return rules, nil
	}
	name, data, err := c.readSource(arg, rulefile.MaxSize)
	if _, unopened := errors.AsType[openError](err); unopened && unknown != nil {
		return nil, fmt.Errorf("%w, and %w", err, unknown)
	}
	if err != nil {
		return nil, err
	}
	printWarnings(c.err, rulefile.Warnings(name, data))
	return rulefile.Read(name, data)
}

type duelRules struct {
	Rules string `arg:"" optional:"" name:"name|file" help:"standard (the default), tourney, or a rule file."`
}

func (cmd *duelRules) Run(c *console) error {
	rules, err := c.readRules(cmd.Rules, duel.Standard())
	if err != nil {
		return err
	}
	_, err = c.out.Write(rulefile.Template(rules))
	return err
}
