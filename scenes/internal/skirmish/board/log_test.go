package board

import (
	"strings"
	"testing"

	"throne/decks"
	"throne/internal/testkit/must"
	"throne/sim/skirmish"
)

func TestAHerosNameCannotStartARoundOfTheLog(t *testing.T) {
	book := decks.Skirmish()
	hero := book.Champion(book.Class("knight"))
	hero.Name = "Round Table"
	m := must.Get(skirmish.NewMatch(book, skirmish.Setup{Scenario: "fallen-crown", Mode: skirmish.Duel, Sheets: []skirmish.Sheet{hero, hero}}))
	for m.Round < 3 {
		must.Get(m.Play(m.AppendLegal(nil)[0]))
	}
	rounds := logRounds(m, len(m.Steps()))
	if len(rounds) != 3 || rounds[1].title != "Round 2" || !strings.Contains(rounds[1].text, hero.Name) {
		t.Errorf("the log is %q", rounds)
	}
	if start := logRounds(m, 1); len(start) != 1 {
		t.Errorf("the log of the deal is %q", start)
	}
}
