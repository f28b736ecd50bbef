package board

import (
	"slices"
	"strings"

	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/ui/page"
	"throne/sim/skirmish"
)

// LogLine is one sentence of a match's log.
type LogLine struct {
	Text string
	// Round is set if the line begins one, and Card if it plays one.
	Round int16
	Card  *skirmish.Card
}

// Chronicle returns a match's log, and for each step how many lines there are up to its end.
func Chronicle(m *skirmish.Match) (lines []LogLine, ends []int) {
	for step, fight := range m.Retrace {
		lines = Tell(lines, skirmish.Narrator{Fight: fight, Sheets: m.Setup().Sheets}, step.Events)
		ends = append(ends, len(lines))
	}
	return lines, ends
}

// Tell appends the lines of some events.
func Tell(lines []LogLine, n skirmish.Narrator, events []skirmish.Event) []LogLine {
	for _, e := range events {
		text := n.Line(e)
		if text == "" {
			continue
		}
		line := LogLine{Text: text + "."}
		switch e.Kind {
		case skirmish.RoundBegan:
			line.Round = e.N
		case skirmish.Declared, skirmish.Reacted:
			line.Card = n.Book.Cards[e.Card]
		default:
		}
		lines = append(lines, line)
	}
	return lines
}

// Sentences returns some lines' words alone.
func Sentences(lines []LogLine) (sentences []string) {
	for _, line := range lines {
		sentences = append(sentences, line.Text)
	}
	return sentences
}

type logRound struct{ title, text string }

// logRounds tells a match's first steps, round by round.
func logRounds(m *skirmish.Match, steps int) (rounds []logRound) {
	lines, ends := Chronicle(m)
	for _, line := range lines[:ends[steps-1]] {
		if line.Round > 0 || rounds == nil {
			rounds = append(rounds, logRound{title: strings.TrimSuffix(line.Text, ".")})
		} else {
			rounds[len(rounds)-1].text += line.Text + " "
		}
	}
	return rounds
}

// OpenLog opens a sheet with the goal, and then the rounds of a match's first steps, from the latest back.
func OpenLog(p *page.Page, m *skirmish.Match, steps int) {
	s := m.Scenario
	rounds := logRounds(m, steps)
	p.Open(s.Name, 640, func(f *page.Form, body *geom.Rect) {
		Entry(f, body, "flag", "Goal", s.Goal)
		if s.Bonus != "" {
			Entry(f, body, "star", "Bonus", s.Bonus)
		}
		for _, round := range slices.Backward(rounds) {
			Entry(f, body, "log", round.title, round.text)
		}
	})
}
