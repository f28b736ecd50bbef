package main

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"throne/sim/phalanx"
	"throne/sim/phalanx/card"
	"throne/sim/phalanx/combat"
)

const (
	slotWidth = 10
	lifeCells = 20
)

var suitMarks = [...]struct {
	sign string
	ink  ink
}{card.Spades: {"♠", boldInk}, card.Hearts: {"♥", redInk}, card.Diamonds: {"♦", goldInk}, card.Clubs: {"♣", greenInk}}

// catchUp tells the person at the keyboard what has happened since he last read.
func (s *sitting) catchUp() {
	events := s.events()
	for _, e := range events[s.told[s.watcher]:] {
		line := e.Narrate(s.names)
		switch {
		case e.Kind == phalanx.Ended || e.Kind == phalanx.Failed:
			s.say("\n%s", s.paint(goldInk, line))
		case e.Kind == phalanx.Struck || e.Kind == phalanx.Advanced:
			s.say("  %s", line)
		case line != "":
			s.say("%s", line)
		}
	}
	s.told[s.watcher] = len(events)
}

// showTable draws the match with the viewer's side at the bottom.
func (s *sitting) showTable(v *phalanx.View) {
	us := v.Viewer
	if us == phalanx.Spectator {
		us = phalanx.Host
	}
	them := us.Other()
	s.say("\n%s", s.paint(goldInk, turnName(v.Turn)))
	s.showStanding(v, them)
	s.showRow("back", &v.Sides[them], combat.Back)
	s.showRow("front", &v.Sides[them], combat.Front)
	s.say("%s", s.paint(faintInk, "       ── 1 ─────── 2 ─────── 3 ─────── 4 ──"))
	s.showRow("front", &v.Sides[us], combat.Front)
	s.showRow("back", &v.Sides[us], combat.Back)
	s.showStanding(v, us)
	if v.Viewer == phalanx.Spectator {
		return
	}

	var hand []string
	for _, c := range slices.Backward(slices.Sorted(slices.Values(v.Sides[us].Hand.Cards()))) {
		hand = append(hand, s.cardFace(c))
	}
	s.say("Hand     %s\n", strings.Join(hand, "  "))
	if v.Phase == phalanx.AttackPhase {
		s.showAttacks(v, us)
	}
}

func turnName(turn int16) string {
	if turn == 0 {
		return "Deployment"
	}
	return fmt.Sprintf("Turn %d", turn)
}

func (s *sitting) showStanding(v *phalanx.View, seat phalanx.Seat) {
	side := &v.Sides[seat]
	full := int((side.Life*lifeCells + v.Rules.Life - 1) / v.Rules.Life)
	s.say("%s %s%s %d  %s", s.paint(boldInk, fmt.Sprintf("%-8s", s.names[seat])),
		s.paint(goldInk, strings.Repeat("■", full)), s.paint(faintInk, strings.Repeat("·", lifeCells-full)), side.Life,
		s.paint(faintInk, fmt.Sprintf("hand %d  pile %d  graveyard %d  passes %d/%d",
			side.Hand.Len(), side.Pile.Len(), side.Graveyard.Len(), side.PassTotal, phalanx.PassesInAll)))
}

// showRow gives a wounded card's HP after it, in brackets.
func (s *sitting) showRow(label string, side *phalanx.Side, slot combat.Target) {
	var row strings.Builder
	for _, column := range side.Board {
		unit, text, width := column[slot], s.paint(faintInk, " ·"), 2
		if !unit.Empty() {
			var wound string
			if unit.HP < unit.Card.Value() {
				wound = fmt.Sprintf("(%d)", unit.HP)
			}
			text, width = s.cardFace(unit.Card)+wound, utf8.RuneCountInString(cardSign(unit.Card)+wound)
		}
		row.WriteString(text + strings.Repeat(" ", slotWidth-width))
	}
	s.say("%s%s", s.paint(faintInk, fmt.Sprintf("  %-7s", label)), strings.TrimRight(row.String(), " "))
}

// cardSign returns a card as it is printed: "10♣".
func cardSign(c card.Card) string {
	return strings.Replace(c.String()[:1], "T", "10", 1) + suitMarks[c.Suit()].sign
}

func (s *sitting) cardFace(c card.Card) string { return s.paint(suitMarks[c.Suit()].ink, cardSign(c)) }

// showAttacks previews each of a player's attacks in a line.
func (s *sitting) showAttacks(v *phalanx.View, by phalanx.Seat) {
	shown := false
	for column := range int8(phalanx.Columns) {
		if witness := v.Preview(by, column); witness != nil {
			s.say("  %d  %s", column+1, witness.Narrate(s.names[by.Other()]))
			shown = true
		}
	}
	if !shown {
		s.say("  %s has no card to attack with.", s.names[by])
	}
}

func (s *sitting) showLastProof() {
	for _, e := range slices.Backward(s.events()) {
		if e.Kind == phalanx.Struck {
			s.say("%s", s.paint(goldInk, "Proof of Damage, "+strings.ToLower(turnName(e.Turn))))
			s.showBeats(e.Witness, true)
			return
		}
	}
	s.say("There has been no attack yet.")
}

func (s *sitting) showBeats(w *combat.Witness, withSteps bool) {
	for _, b := range w.Beats() {
		s.say("  %-26s %s %3s %3d", b.Title, s.paint(faintInk, fmt.Sprintf("%-35s", b.Detail)), b.Change, b.Out)
		if !withSteps {
			continue
		}
		for _, step := range b.Steps {
			s.say("      %s", s.paint(faintInk, step.String()))
		}
	}
}
