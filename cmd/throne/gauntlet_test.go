package main

import (
	"reflect"
	"runtime"
	"strings"
	"testing"
)

func TestAGauntletRunIsToldAndItsCodeVerifies(t *testing.T) {
	args := []string{"gauntlet", "run", "--player", "tierlist", "--seed", "7"}
	told := outputOf(t, args...)
	run := jsonOf(t, append(args, "--json")...)
	code, _ := run["code"].(string)
	wantInOrder(t, told, "Chose ", " 1. ", "% chance", "Took ", "at height 1", "Had you ", code)
	if run["won"] != strings.Contains(told, "wins the Gauntlet") {
		t.Errorf("won is %v in\n%s", run["won"], told)
	}
	verified := jsonOf(t, "replay", "verify", code, "--json")
	if verified["verified"] != true || verified["hash"] != run["hash"] {
		t.Errorf("got %v for %v", verified, run)
	}
}

func TestAGauntletPlaytestDoesNotDependOnTheCores(t *testing.T) {
	args := []string{"gauntlet", "playtest", "--player", "tierlist", "--games", "6", "--seed", "1", "--json"}
	got := jsonOf(t, args...)
	for _, key := range []string{"games", "win_rate", "median_bouts", "median_decisions", "foregone", "relics", "affinities"} {
		if got[key] == nil {
			t.Errorf("%s is missing from %v", key, got)
		}
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	if alone := jsonOf(t, args...); !reflect.DeepEqual(alone, got) {
		t.Errorf("one core gave %v, and all gave %v", alone, got)
	}
}

func TestTheGauntletsCommandsRefuseBadFlags(t *testing.T) {
	for args, want := range map[string]string{
		"run --player oracle": "there are random, tierlist and planner",
		"run --height 11":     "--height must be from 1 to 10",
		"playtest --height 0": "--height must be from 1 to 10",
		"playtest --games 0":  "--games must be from 1",
	} {
		r := runCommand("", strings.Fields("gauntlet "+args)...)
		if r.exit != exitBadInput || !strings.Contains(r.err, want) {
			t.Errorf("%s: %+v", args, r)
		}
	}
}
