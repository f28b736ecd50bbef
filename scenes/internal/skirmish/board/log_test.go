package board

import (
	"strings"
	"testing"

	"throne/decks"
	"throne/internal/testkit/must"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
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

func TestAPanelShowsTheEndOfALogWithinItsRoom(t *testing.T) {
	card := decks.Skirmish().Cards[1]
	var log []LogLine
	for round := range int16(9) {
		log = append(log,
			LogLine{Text: "A round.", Round: round + 1},
			LogLine{Text: "The Knight plays a card whose name takes up a second row.", Card: card},
			LogLine{Text: "He loses 1."})
	}
	log[len(log)-1].Text = "He is Down."
	for height := 80.0; height < 400; height += 7 {
		room := geom.R(0, 0, 220, height)
		shown := paint.Inspect(room.At(1, 1), func(c *paint.Canvas) { drawLog(c, room, log) })
		last := shown[len(shown)-1]
		if last.Text != "He is Down." || last.Box.Bottom() > height || height-last.Box.Bottom() > 3*logLeading {
			t.Errorf("in a height of %v, the last line is %+v", height, last)
		}
	}
}
