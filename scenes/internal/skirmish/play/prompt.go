package play

import (
	"fmt"
	"slices"
	"strings"

	"throne/scenes/internal/skirmish/board"
	"throne/sim/skirmish"
)

// hurryHintRounds is for how long a player is told that the others can be hurried.
const hurryHintRounds = 2

// prompt says what is going on, or exactly what the choice would do.
func (s *Screen) prompt() board.Prompt {
	shown, n := &s.board.Shown, s.board.Narrator()
	switch {
	case s.reading != nil:
		return board.Prompt{Title: "Not now", Card: s.reading, About: s.reading.Text(), Lines: []string{s.whyNot(s.reading)}}
	case s.legal == nil:
		p := s.board.Recent(s.log)
		if s.pointer != nil && !s.hurried && shown.Round <= hurryHintRounds && shown.Active != s.seat && !shown.Over && !s.match.Shared() {
			p.Ask = "Press on the field to hurry."
		}
		return p
	case s.inGap():
		return s.threat()
	case s.ending():
		return s.turnsEnd()
	case s.Held:
		return s.weighed()
	}
	p := board.Prompt{Title: "Your turn", Note: fmt.Sprintf("%d mana", shown.Figures[s.board.Near].Mana), Ask: "Choose a card or an innate."}
	if shown.Scenario.IsEncounter() || s.match.Shared() {
		p.Title = n.Name(s.board.Near) + "’s turn"
	}
	switch {
	case s.spent():
		p.Ask = "There is nothing left to play."
	case slices.ContainsFunc(s.legal, func(a skirmish.Action) bool { return a.Figure != s.board.Near }):
		p.Ask = "Choose a card, or another figure to go first."
	}
	p.Log = s.log
	p.Goals = goals(shown.Scenario)
	if !s.board.Wide {
		p.Note += fmt.Sprintf(" · Library %d", shown.Figures[s.board.Near].Library.Len())
		if shown.Round == 1 {
			p.Log = nil
			p.Lines = p.Goals
		}
	}
	return p
}

func tell(n skirmish.Narrator, events []skirmish.Event) []string {
	return board.Sentences(board.Tell(nil, n, events))
}

func goals(s *skirmish.Scenario) []string {
	if s.Bonus == "" {
		return []string{s.Goal}
	}
	return []string{s.Goal, "Bonus: " + s.Bonus}
}

// recent tells what is being shown.

func (s *Screen) whyNot(c *skirmish.Card) string {
	g, innates := &s.view.Figures[s.board.Near], s.view.Innates(s.board.Near)
	feat, innate := slices.Index(g.Feats[:], c.Index), slices.Index(innates[:], c.Index)
	switch {
	case feat >= 0 && g.FeatSpent[feat]:
		return "It has been spent."
	case c.IsReaction() && s.inGap() && s.legal != nil && c.Cost <= g.Mana:
		return "This action does not set it off."
	case c.IsReaction() && c.Cost > 0 && !s.inGap():
		return fmt.Sprintf("A reaction: end your turn with %d mana, and it is offered when it can be used.", c.Cost)
	case c.IsReaction() && !s.inGap():
		return "A reaction: it is offered when it can be used."
	case s.legal == nil || s.inGap() && !c.IsReaction():
		return "It is not your turn."
	case innate >= 0 && g.InnateUsed[innate]:
		return "It returns at the end of the turn."
	case c.Cost > g.Mana:
		return fmt.Sprintf("It costs %d mana, and you have %d.", c.Cost, g.Mana)
	case c.When != "":
		return "Its moment has not come."
	case c.Has(skirmish.Hit) && !c.Has(skirmish.Move, skirmish.Pull):
		return "A Hit needs an enemy in your zone."
	default:
		return "No enemy is in reach: your zone, or one joined to it."
	}
}

func (s *Screen) weighed() board.Prompt {
	card, n := s.view.Book.Cards[s.Action.Card], skirmish.Narrator{Fight: &s.view, Sheets: s.board.Sheets}
	p := board.Prompt{Title: "Play?", Note: fmt.Sprintf("%d of %d mana", card.Cost, s.view.Figures[s.board.Near].Mana), Card: card, About: card.Text()}
	if s.Unplaced {
		p.Ask = "Choose the zone to shoot at."
		switch {
		case s.Action.To != skirmish.None && len(card.Effects) == 1:
			p.Ask = "Choose a lit zone to move to."
		case s.Action.To != skirmish.None:
			p.Ask = "Choose a lit zone to move to, or your own to stay."
		case card.Has(skirmish.Push):
			p.Ask = "Choose where to push it, or its own zone not to."
		}
		return p
	}
	events := untilTurnEnds(s.preview)
	target := p.Reckon(n, events, skirmish.None)
	if target != skirmish.None {
		p.Headline, p.Detail = n.Name(target), healthChange(&s.view, events, target)
		p.Summary = p.Headline + ": " + p.Detail + "."
	}
	p.Lines = tell(n, slices.DeleteFunc(slices.Clone(events), func(e skirmish.Event) bool {
		return e.Kind == skirmish.Declared || e.Kind == skirmish.Hurt && e.Figure == target || e.Kind == skirmish.Ended
	}))
	if slices.Contains(s.board.Cursor.Figures[:], true) {
		p.Lines = append(p.Lines, "Choose a lit figure to change the target.")
	}
	return p
}

func healthChange(before *skirmish.Fight, events []skirmish.Event, who skirmish.FigureID) string {
	var cursor board.Cursor
	cursor.Weigh(events)
	health := before.Figures[who].Health
	if cursor.Loses[who] == 0 {
		return fmt.Sprintf("health stays %d", health)
	}
	return fmt.Sprintf("health %d to %d", health, health-cursor.Loses[who])
}

func (s *Screen) turnsEnd() board.Prompt {
	n, who := skirmish.Narrator{Fight: &s.view, Sheets: s.board.Sheets}, s.board.Near
	g := &s.view.Figures[who]
	p := board.Prompt{Title: "End the turn?", Note: fmt.Sprintf("%d mana left", g.Mana), Ask: "Choose any cards to discard."}
	if g.Class.Foe {
		p.Ask = ""
	}
	var ready []string
	for i, id := range g.Hand.Cards() {
		if c := s.view.Book.Cards[id]; c.IsReaction() && c.Cost <= g.Mana && s.Action.Discard&(1<<i) == 0 && !slices.Contains(ready, c.Name) {
			ready = append(ready, c.Name)
		}
	}
	switch {
	case ready != nil:
		p.Lines = []string{fmt.Sprintf("Your %d mana can pay for %s.", g.Mana, either(ready))}
	case g.Mana > 0:
		p.Lines = []string{fmt.Sprintf("%d mana stays, for any reaction that you draw.", g.Mana)}
	}
	var grave, plain []skirmish.Event // what is grave comes first, in case not all of it fits
	for _, e := range untilTurnEnds(s.preview) {
		switch {
		case e.Kind == skirmish.Hurt, e.Kind == skirmish.Downed, e.Kind == skirmish.Scored, e.Kind == skirmish.Wore && e.N == 0:
			grave = append(grave, e)
		case e.Kind != skirmish.Discarded && e.Kind != skirmish.Ended:
			plain = append(plain, e)
		}
	}
	p.Lines = slices.Concat(tell(n, grave), p.Lines, tell(n, plain))
	return p
}

// either lists alternatives, of which there is at least one.
func either(names []string) string {
	last := len(names) - 1
	if last == 0 {
		return names[0]
	}
	return strings.Join(names[:last], ", ") + " or " + names[last]
}

// threat describes the action that the player may react to.
func (s *Screen) threat() board.Prompt {
	pending, _ := s.view.Pending()
	n, card := skirmish.Narrator{Fight: &s.view, Sheets: s.board.Sheets}, s.view.Book.Cards[pending.Card]
	p := board.Prompt{Title: "React?", Note: "One only", Card: card, About: n.Name(pending.Figure) + ": " + card.Does}
	_, events := s.view.Preview(skirmish.Passing)
	events = untilTurnEnds(events)
	on := s.Action.Target
	if !slices.ContainsFunc(events, func(e skirmish.Event) bool { return e.Kind == skirmish.Struck && e.Figure == on }) {
		on = skirmish.None
	}
	reaction := s.view.Book.Cards[s.Action.Card]
	if struck := p.Reckon(n, events, on); struck == skirmish.None {
		p.Lines = append(tell(n, events), reaction.Name+": "+reaction.Does+".")
	} else {
		p.Headline, p.Detail = "Damage coming", reaction.Name+": "+reaction.Does
		if s.view.Count > 2 {
			p.Headline = "Aimed at " + n.Name(struck)
			p.Summary = p.Headline + "."
		}
	}
	if !s.board.Wide {
		p.Ask = "React? One only."
	}
	if slices.ContainsFunc(s.legal[1:], func(a skirmish.Action) bool { return a.Figure != s.board.Near }) {
		p.Ask = "Another hero could react instead."
	}
	return p
}

// outcome says in a few words what comes of an answer.
func (s *Screen) outcome(a skirmish.Action) string {
	_, events := s.view.Preview(a)
	events = untilTurnEnds(events)
	var cursor board.Cursor
	cursor.Weigh(events)
	who, actor := s.Action.Target, s.view.Actor
	text, riders := fmt.Sprintf("Take %d", cursor.Loses[who]), ridersOn(events, who)
	switch {
	case slices.ContainsFunc(events, func(e skirmish.Event) bool { return e.Kind == skirmish.Cancelled }):
		text = "Cancel it"
	case riders != "":
		text += riders
	case cursor.Loses[who] == 0:
		text = "Take nothing"
	case s.board.Wide && cursor.Loses[actor] == 0:
		text += " · " + healthChange(&s.view, events, who)
	}
	if cursor.Loses[actor] > 0 {
		text += fmt.Sprintf(" · deal %d", cursor.Loses[actor])
	}
	return text
}

// ridersOn lists what some events do to a figure besides damage, each after a dot.
func ridersOn(events []skirmish.Event, who skirmish.FigureID) (text string) {
	for _, e := range events {
		switch {
		case e.Figure != who:
		case e.Kind == skirmish.Bleeding && e.N > 0:
			text += fmt.Sprintf(" · Bleed %d", e.N)
		case e.Kind == skirmish.Dazed:
			text += " · Dazed"
		case e.Kind == skirmish.Exposed:
			text += " · Exposed"
		case e.Kind == skirmish.Shoved:
			text += " · moved"
		}
	}
	return text
}
