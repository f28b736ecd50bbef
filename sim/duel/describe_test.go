package duel

import (
	"regexp"
	"testing"
	"unicode/utf8"
)

func TestDescribeReadsNaturally(t *testing.T) {
	for id, want := range map[string]string{
		"meteor-oath":  "Strike for ×3 attack power, then burn the enemy for 4 a second for 3 seconds.",
		"kingsbane":    "Strike for ×2.2 attack power, or ×4.4 while the enemy is under 25% HP.",
		"twin-blades":  "Hit twice for ×1.5 attack power each time.",
		"stone-vigil":  "For 8 seconds, raise your DEF by 25% and gain a shield worth 6% of your max HP.",
		"parry-stance": "Parry the next hit that comes within 4 seconds.",
		"ascendance":   "Raise all six of your stats by 2 for 5 seconds.",
		"terror-gaze":  "Make the enemy deal 25% less damage for 5 seconds.",
		"ironknock":    "Each hit has a 12% chance to stun the enemy for 0.7 seconds.",
		"tyrfing":      "Cut your VIT by 1. Strike with ×2.5 the power on every fourth strike.",
	} {
		relic, _ := RelicByID(id)
		if got := Standard().Describe(relic); got != want {
			t.Errorf("%s:\n got %s\nwant %s", id, got, want)
		}
	}
}

func TestEveryDescriptionIsShortDistinctAndDrawable(t *testing.T) {
	oneOrTwoSentences := regexp.MustCompile(`^[A-Z][a-z]+([ -][\w%×+.,']+)*\.$`)
	thirdSentence := regexp.MustCompile(`\. .*\. `)
	seen := map[string]RelicID{}
	for id := range RelicID(RelicCount + 1) {
		text := Standard().Describe(id)
		if !oneOrTwoSentences.MatchString(text) || thirdSentence.MatchString(text) || utf8.RuneCountInString(text) > 120 {
			t.Errorf("%s: %q is not one or two plain sentences within 120 characters", id.Name(), text)
		}
		if twin, ok := seen[text]; ok {
			t.Errorf("%s and %s both read %q", twin.Name(), id.Name(), text)
		}
		seen[text] = id
	}
}

func TestEveryAttributeHasWords(t *testing.T) {
	for a, words := range attrWords {
		if words == "" {
			t.Errorf("attribute %d has no phrase", a)
		}
	}
}

func TestDescribeFollowsTheRuleSet(t *testing.T) {
	id, _ := RelicByID("frost-palm")
	got := standard.changed(changeTable{{"frost-palm", settings{{"power", 1750}, {"lasts", One}, {"tempo", -125}}}}).Describe(id)
	if want := "Strike for ×1.75 attack power, then cut the enemy's tempo by 12.5% for 1 second."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
