package main

import (
	"strings"
	"testing"
)

func TestEveryCommandThatReadsYAMLWarnsOfCutText(t *testing.T) {
	const (
		set   = "skirmish: 1\nid: mine\ntitle: Set #2\n"
		rules = "format: 1\nbase: standard\nname: Cup #2\n"
		king  = "../../docs/kings/aurelian.json"
	)
	deck := strings.Replace(runCommand("", "deck", "source", "robert").out, "\ntitle: Robert", "\ntitle: Robert #2", 1)
	for _, c := range []struct {
		in     string
		args   []string
		status int
	}{
		{deck, []string{"deck", "check", "-", "--strict"}, 1},
		{deck, []string{"deck", "read", "-", "--player", "random"}, 0},
		{set, []string{"deck", "check", "-", "--strict"}, 1},
		{set, []string{"skirmish", "cards", "--set", "-"}, 0},
		{rules, []string{"duel", "run", king, king, "--json", "--rules", "-"}, 0},
	} {
		r := runCommand(c.in, c.args...)
		if r.exit != c.status || !strings.Contains(r.out+r.err, `warning: YAML drops "#2`) {
			t.Errorf("%v: status %d, %.200q", c.args, r.exit, r.err)
		}
	}
}
