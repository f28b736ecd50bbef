package counsel

import (
	"strings"
	"testing"
	"unicode/utf8"

	"throne/sim/duel"
)

func TestWhyNamesTheOneDifference(t *testing.T) {
	base := duel.Stats{3, 3, 5, 1, 1, 1}
	plain, dark := king("You", base), king("Osric", base)
	dark.Element = duel.Dark
	heavy, swift := duel.Stats{6, 3, 7, 1, 1, 1}, duel.Stats{4, 8, 5, 1, 1, 1}
	for want, kings := range map[string][2]duel.King{
		"You were outpaced: Osric acted":   {plain, king("Osric", duel.Stats{3, 9, 5, 1, 1, 1})},
		"You were outhit: Osric's strikes": {plain, king("Osric", duel.Stats{9, 3, 5, 1, 1, 1})},
		"Osric's armor stopped":            {plain, king("Osric", base, "durandal", "barkbound")},
		"Dark beats Fire":                  {plain, dark},
		"Osric's poison dealt":             {plain, king("Osric", base, "kusanagi")},
		"Osric's burn dealt":               {plain, king("Osric", base, "ember-lash")},
		"Osric's thorns dealt":             {plain, king("Osric", base, "thorn-covenant")},
		"Osric healed":                     {plain, king("Osric", base, "everheart")},
		"Osric crit":                       {king("You", heavy), king("Osric", heavy, "duelists-instinct", "regicide", "muramasa")},
		"Osric avoided":                    {plain, king("Osric", base, "mothwing-veil", "fates-echo")},
		"Osric's stuns held":               {king("You", swift, "zulfiqar"), king("Osric", swift, "zulfiqar", "ironknock")},
		"actions casting":                  {king("You", base, "jinx", "cloudmind", "heavy-crown"), king("Osric", base)},
		"At Sudden Death you had":          {stubborn, frantic},
		"A narrow loss":                    {plain, king("Osric", base)},
		"before you could act":             {feeble, giant},
	} {
		var others []string
		const duels = 20
		for n := range duels {
			f := duel.Record(rules, kings[duel.A], kings[duel.B], seedOf(n))
			if text := Why(f, f.Result.Winner.Other()); !strings.Contains(text, want) {
				others = append(others, text)
			}
		}
		// Dice decide some of these duels, and then the dice are the reason.
		if len(others) > duels*2/3 {
			t.Errorf("want %q more often, got %q", want, others)
		}
	}
}

func TestWhyIsOneShortSentenceFromAnAccountThatBalances(t *testing.T) {
	for n := range 400 {
		a, b := matchup(seedOf(n))
		f := duel.Record(rules, a, b, seedOf(n))
		winner := f.Result.Winner
		text := Why(f, winner.Other())
		if utf8.RuneCountInString(text) > 90 || !strings.HasSuffix(text, ".") || strings.Contains(text, ". ") ||
			strings.Contains(text, "%!") || strings.Contains(text, " 0 ") {
			t.Errorf("duel %d: %q", n, text)
		}
		if text := Why(f, winner); text != "" {
			t.Errorf("duel %d: the winner is told %q", n, text)
		}
		kings := audit(f)
		got, want := kings[winner].hp, f.At(f.Result.Ticks)[winner].HP
		if got != want && got != 0 {
			t.Errorf("duel %d: the account leaves the winner %s HP, want %s", n, got, want)
		}
		if loser := kings[winner.Other()]; (loser.hp > 0) != f.Result.SuddenDeath {
			t.Errorf("duel %d: the account leaves the loser %s HP", n, loser.hp)
		}
	}
}
