package duel_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"throne/sim/career"
	"throne/sim/dice"
	"throne/sim/duel"
)

func TestNarrationWording(t *testing.T) {
	relic := func(id string) duel.RelicID {
		found, ok := duel.RelicByID(id)
		if !ok {
			t.Fatalf("no relic %q", id)
		}
		return found
	}
	type events = []duel.Event
	type lines = []duel.Line
	const a, b, one = duel.A, duel.B, duel.One
	acts := func(id string) duel.Event { return duel.Event{Kind: duel.Acted, Relic: relic(id)} }
	hit := func(n duel.Milli) duel.Event { return duel.Event{Kind: duel.Hit, Side: b, Amount: n * one} }
	crit := duel.Event{Kind: duel.Hit, Side: b, Amount: 5 * one, Crit: true}
	debuff := func(id string, kind duel.StatusKind) duel.Event {
		return duel.Event{Kind: duel.Gained, Side: b, Relic: relic(id), Status: kind, Debuff: true}
	}
	pulse := func(n duel.Milli) duel.Event {
		return duel.Event{Kind: duel.Harmed, Side: b, Cause: duel.Festering, Relic: relic("viper-jab"), Amount: n * one}
	}
	line := func(side duel.Side, tone duel.Tone, text string) duel.Line {
		return duel.Line{Side: side, Tone: tone, Text: text}
	}

	for name, c := range map[string]struct {
		events events
		want   lines
	}{
		"rider": {
			events{acts("ember-lash"), hit(12), debuff("ember-lash", duel.Burning)},
			lines{line(a, duel.ToneHit, "Aurelian's Ember Lash hits for 12 and burns.")},
		},
		"flurry": {
			events{acts("seven-cuts"), hit(3), debuff("kusanagi", duel.Poisoned), crit, debuff("kusanagi", duel.Poisoned), hit(3)},
			lines{line(a, duel.ToneCrit, "Aurelian's Seven Cuts hits 3 times for 11 (1 crit) and poisons.")},
		},
		"shield and lifesteal": {
			events{
				acts("blooddrain"),
				{Kind: duel.Hit, Side: b, Amount: 10 * one, Absorbed: 4 * one, Crit: true},
				{Kind: duel.Healed, Cause: duel.Leeching, Amount: 6 * one},
			},
			lines{line(a, duel.ToneCrit, "Aurelian's Blooddrain crits for 10 (4 blocked) and heals 6.")},
		},
		"miss": {
			events{{Kind: duel.Acted}, {Kind: duel.Avoided, Side: b, Cause: duel.Parried}},
			lines{line(a, duel.TonePlain, "Aurelian's Royal Strike is parried.")},
		},
		"aftermath": {
			events{
				acts("sunder"), hit(9),
				{Kind: duel.Survived, Side: b, Relic: relic("ninth-life")},
				{Kind: duel.Harmed, Cause: duel.Reflected, Amount: 1620},
				{Kind: duel.Harmed, Side: b, Cause: duel.Bolt, Relic: relic("mjolnir"), Amount: 5400},
				debuff("mjolnir", duel.Slowed),
			},
			lines{
				line(a, duel.ToneHit, "Aurelian's Sunder hits for 9."),
				line(b, duel.ToneHit, "Osric's thorns return 2."),
				line(a, duel.ToneHit, "Aurelian's Mjolnir thunders for 5 and slows."),
				line(b, duel.ToneEpic, "Osric cheats death with Ninth Life!"),
			},
		},
		"hex": {
			events{acts("jinx"), debuff("jinx", 0)},
			lines{line(a, duel.ToneStatus, "Aurelian casts Jinx on Osric.")},
		},
		"resisted hex": {
			events{acts("jinx"), {Kind: duel.Avoided, Side: b, Cause: duel.Resisted}},
			lines{line(a, duel.TonePlain, "Aurelian casts Jinx, but Osric resists.")},
		},
		"ward that heals": {
			events{acts("bulwark-hymn"), {Kind: duel.Gained, Amount: 8 * one}, {Kind: duel.Healed, Amount: 6400}},
			lines{line(a, duel.ToneHeal, "Aurelian casts Bulwark Hymn, shields 8 and heals 6.")},
		},
		"upkeep": {
			events{
				{Kind: duel.Decreed}, pulse(2), pulse(5),
				{Kind: duel.Healed, Cause: duel.Regenerating, Amount: one},
				{Kind: duel.Lost, Cause: duel.Expired},
				{Kind: duel.Fell, Side: b},
			},
			lines{
				line(a, duel.ToneEpic, "The Decree! All healing is cut by 50%."),
				line(b, duel.ToneStatus, "Osric takes 2 from poison."),
				line(b, duel.ToneStatus, "Osric takes 5 from his wounds."),
				line(a, duel.ToneEpic, "Osric falls. Aurelian wins!"),
			},
		},
	} {
		f := duel.Fight{Rules: duel.Standard(), Kings: [2]duel.King{{Name: "Aurelian"}, {Name: "Osric"}}, Events: c.events}
		if got := f.Narrate(); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s:\n got %v\nwant %v", name, got, c.want)
		}
	}
}

func TestNarrationTellsNamesakesApart(t *testing.T) {
	f := duel.Fight{
		Kings:  [2]duel.King{{Name: "Osric"}, {Name: "Osric"}},
		Result: duel.Result{SuddenDeath: true},
		Events: []duel.Event{{Kind: duel.Fell, Side: duel.A}},
	}
	got, want := f.Narrate()[0].Text, "Sudden Death! Osric B outlasts Osric A and wins."
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNarrationOfRealFightsFitsTheLog(t *testing.T) {
	var all, long int
	for seed := range dice.Seed(500) {
		a, b := career.RandomKing(seed.Split(0), career.FullLoadout), career.RandomKing(seed.Split(1), career.FullLoadout)
		f := duel.Record(duel.Standard(), a, b, seed)
		lines := f.Narrate()
		last := lines[len(lines)-1]
		if last.Tick != f.Result.Ticks || last.Side != f.Result.Winner || last.Tone != duel.ToneEpic {
			t.Errorf("seed %d: the last line is %v", seed, last)
		}
		if !slices.IsSortedFunc(lines, func(x, y duel.Line) int { return int(x.Tick - y.Tick) }) {
			t.Errorf("seed %d: the lines are out of order", seed)
		}
		for _, line := range lines {
			all++
			if utf8.RuneCountInString(line.Text) > 70 {
				long++
			}
			undrawable := strings.ContainsFunc(line.Text, func(r rune) bool { return r > unicode.MaxLatin1 })
			if undrawable || strings.Contains(line.Text, " .") || strings.Contains(line.Text, "inflicts") {
				t.Errorf("seed %d: bad line %q", seed, line.Text)
			}
		}
	}
	if long*200 > all {
		t.Errorf("%d of %d lines are over 70 characters", long, all)
	}
}
