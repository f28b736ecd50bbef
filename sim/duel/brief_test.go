package duel

import (
	"strings"
	"testing"
	"unicode/utf8"
)

func TestBriefWording(t *testing.T) {
	for id, want := range map[string]string{
		"gilded-comet":              "×3.4 · 16s",
		"ember-lash":                "×1.6, burn · 7s",
		"aegis-of-ages":             "Shield 12% · 12s",
		"royal-salve":               "Heal 12% · 9s",
		"miracle-of-the-first-king": "Heal 60% · once",
		"weaken":                    "Foe −25% ATT · 9s",
		"duelists-instinct":         "+12% crit chance",
		"crimson-tithe":             "12% lifesteal",
		"durandal":                  "+6 DEF, shields +40%",
		"tyrfing":                   "−1 VIT, ×2.5 every 4th",
	} {
		relic, _ := RelicByID(id)
		if got := Standard().Brief(relic); got != want {
			t.Errorf("%s: got %q, want %q", id, got, want)
		}
	}
}

func TestEveryBriefIsShortDistinctAndDrawable(t *testing.T) {
	seen := map[string]RelicID{}
	for id := range RelicID(RelicCount + 1) {
		text := Standard().Brief(id)
		t.Logf("%-26s %s", id.Name(), text)
		if n := utf8.RuneCountInString(text); n < 4 || n > maxBrief || strings.ContainsFunc(text, undrawable) || strings.ContainsAny(text, "{!") {
			t.Errorf("%s: bad brief %q", id, text)
		}
		if other, ok := seen[text]; ok {
			t.Errorf("%s and %s are both %q", id, other, text)
		}
		seen[text] = id
	}
	for a, phrase := range attrBriefs {
		if phrase == "" {
			t.Errorf("attribute %d has no brief", a)
		}
	}
}
