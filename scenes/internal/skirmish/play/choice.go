package play

import (
	"cmp"
	"slices"

	"throne/scenes/internal/skirmish/board"
	"throne/sim/skirmish"
)

// Choice is what the player is about to do. It is always a whole, legal action, which
// each tap refines, so that there is always something exact to preview.
type Choice struct {
	Held   bool            `json:"held,omitempty"`
	Action skirmish.Action `json:"action,omitzero"`
	// Place is that of its card in the hand, or None.
	Place int `json:"place,omitempty"`
	// Unplaced is set until a zone has been chosen, where there is more than one.
	Unplaced bool `json:"unplaced,omitempty"`
}

func (c Choice) ending() bool { return c.Held && c.Action.Kind == skirmish.EndTurn }

// held is the card on a figure's sheet or in its hand that an action spends.
func (s *Screen) held(a skirmish.Action) skirmish.CardID {
	if first := s.match.Book.Cards[a.Card].SecondUseOf; first != skirmish.NoCard {
		return first
	}
	return a.Card
}

// ways returns the legal ways for the near figure to play a card.
func (s *Screen) ways(id skirmish.CardID) (ways []skirmish.Action) {
	for _, a := range s.legal {
		if a.Kind == skirmish.Play && a.Figure == s.board.Near && s.held(a) == id {
			ways = append(ways, a)
		}
	}
	return ways
}

// others returns the ways to play the card that is held.
func (s *Screen) others() []skirmish.Action {
	if !s.Held || s.ending() {
		return nil
	}
	return s.ways(s.held(s.Action))
}

// zoneOf is the zone that a tap names an action by.
func (s *Screen) zoneOf(a skirmish.Action) skirmish.ZoneID {
	switch {
	case a.To != skirmish.None:
		return a.To
	case a.Aim != skirmish.None:
		return a.Aim
	case a.Target != skirmish.None:
		return s.match.Figures[a.Target].Zone
	}
	return s.match.Figures[a.Figure].Zone
}

// pick takes up a card, or puts it down again. One that cannot be played is only read.
func (s *Screen) pick(id skirmish.CardID, place int) {
	ways, again := s.ways(id), s.Held && s.held(s.Action) == id && s.Place == place
	switch {
	case s.ending() && place != skirmish.None:
		s.Action.Discard ^= 1 << place
		s.choose(s.Choice)
	case again && s.inGap():
	case again:
		s.choose(Choice{})
	case len(ways) == 0:
		if !s.inGap() {
			s.choose(Choice{})
		}
		s.reading = s.match.Book.Cards[id]
	default:
		first := slices.MaxFunc(ways, func(a, b skirmish.Action) int { return s.promise(a) - s.promise(b) })
		elsewhere := func(a skirmish.Action) bool { return a.To != first.To || a.Aim != first.Aim }
		s.choose(Choice{true, first, place, slices.ContainsFunc(ways, elsewhere) && !s.inGap()})
		s.focusNext()
	}
}

// promise ranks the ways to play a card, for the one to offer first.
func (s *Screen) promise(a skirmish.Action) (worth int) {
	after, _ := s.view.Preview(a)
	for who := range after.Count {
		was, is := &s.view.Figures[who], &after.Figures[who]
		change := int(is.Health - was.Health)
		if is.Standing() != was.Standing() {
			change *= 10
		}
		if is.Side != s.view.Awaited() {
			change = -change
		}
		worth += 4 * change
	}
	if a.Slot != skirmish.None && s.view.Figures[a.Figure].Durability[a.Slot] == 1 {
		worth++
	}
	return worth
}

// refine changes to a way of playing the held card that matches, keeping as much of the
// present one as it can. If that matches already it goes on to the next.
func (s *Screen) refine(matches func(skirmish.Action) bool, places bool) bool {
	ways := slices.DeleteFunc(s.others(), func(a skirmish.Action) bool { return !matches(a) })
	if len(ways) == 0 {
		return false
	}
	kept := func(a skirmish.Action) (n int) {
		for _, same := range []bool{a.Target == s.Action.Target, a.To == s.Action.To, a.Aim == s.Action.Aim, a.Slot == s.Action.Slot} {
			if same {
				n++
			}
		}
		return n
	}
	next := slices.MaxFunc(ways, func(a, b skirmish.Action) int { return kept(a) - kept(b) })
	if at := slices.Index(ways, s.Action); at >= 0 && places && !s.Unplaced {
		next = ways[(at+1)%len(ways)]
	}
	s.choose(Choice{true, next, s.Place, s.Unplaced && !places})
	return true
}

// tapZone chooses a zone. Of several targets there, a pointer takes the one that it
// is nearest, and a key the next.
func (s *Screen) tapZone(z skirmish.ZoneID) {
	there := slices.DeleteFunc(s.others(), func(a skirmish.Action) bool { return s.zoneOf(a) != z })
	matches := func(a skirmish.Action) bool { return slices.Contains(there, a) }
	if s.pointer != nil && len(there) > 1 && s.Action.Target != skirmish.None && s.Action.To == skirmish.None && s.Action.Aim == skirmish.None {
		nearest := slices.MinFunc(there, func(a, b skirmish.Action) int {
			return cmp.Compare(s.board.Away(*s.pointer, a.Target), s.board.Away(*s.pointer, b.Target))
		})
		matches = func(a skirmish.Action) bool { return a == nearest }
	}
	if s.refine(matches, true) {
		s.focusNext()
	}
}

// tapFigure aims at a figure, or else takes up its hand, or else opens its sheet. An
// ally who is the target already, and could act, is taken up.
func (s *Screen) tapFigure(who skirmish.FigureID) {
	canAct := who != s.board.Near && slices.ContainsFunc(s.legal, func(a skirmish.Action) bool { return a.Figure == who })
	switch {
	case (!canAct || s.Action.Target != who) && s.refine(func(a skirmish.Action) bool { return a.Target == who }, false):
	case canAct:
		s.board.Near = who
		s.offer()
	default:
		s.board.Inspect(s.Page, who)
	}
}

// choose sets the choice, and lights the board to suit.
func (s *Screen) choose(c Choice) {
	s.Choice, s.reading = c, nil
	cursor := board.Cursor{}
	ways := s.others()
	for _, a := range ways {
		if slices.ContainsFunc(ways, func(b skirmish.Action) bool { return s.zoneOf(b) != s.zoneOf(a) || b.Target != a.Target }) {
			cursor.Zones[s.zoneOf(a)] = true
		}
		if a.Target != skirmish.None && a.Target != c.Action.Target {
			cursor.Figures[a.Target] = true
		}
	}
	s.preview = nil
	switch {
	case s.inGap() && s.legal != nil:
		_, coming := s.view.Preview(skirmish.Passing)
		cursor.Weigh(untilTurnEnds(coming))
		if c.Held && c.Action.To != skirmish.None {
			from := s.view.Figures[c.Action.Figure].Zone
			cursor.Events = append(slices.Clip(cursor.Events), skirmish.Event{Kind: skirmish.Moved, Figure: c.Action.Figure, From: from, Zone: c.Action.To})
		}
	case c.Held && !c.Unplaced:
		_, events := s.view.Preview(c.Action)
		s.preview = events
		cursor.Weigh(untilTurnEnds(events))
	}
	if c.Held && c.Action.Target != skirmish.None && !s.inGap() && s.view.Figures[c.Action.Target].Side != s.view.Active {
		cursor.Aimed[c.Action.Target] = true
	}
	s.board.Cursor = cursor
	s.foresee()
}

// untilTurnEnds cuts off what the next block would bring.
func untilTurnEnds(events []skirmish.Event) []skirmish.Event {
	if i := slices.IndexFunc(events, func(e skirmish.Event) bool { return e.Kind == skirmish.RoundBegan || e.Kind == skirmish.BlockBegan }); i >= 0 {
		return events[:i]
	}
	return events
}

// foresee shows the foes' intent as it would be after the choice.
func (s *Screen) foresee() {
	s.board.Intents = [skirmish.MaxFigures]skirmish.Intent{}
	after := s.view
	if s.preview != nil && !s.ending() {
		after, _ = after.Preview(s.Action)
	}
	if after.Scenario.IsEncounter() && after.Active == skirmish.Party && !after.Over && !s.humanGM() {
		s.board.Intents = after.Intents()
	}
}

// offer starts a decision afresh. In a gap it takes up the first reaction.
func (s *Screen) offer() {
	s.choose(Choice{})
	if i := slices.IndexFunc(s.legal, func(a skirmish.Action) bool { return a.Figure == s.board.Near }); i >= 0 && s.inGap() {
		id := s.held(s.legal[i])
		s.pick(id, slices.Index(s.view.Figures[s.board.Near].Hand.Cards(), id))
	}
	s.focusNext()
}

func (s *Screen) beginEnding() {
	s.choose(Choice{true, skirmish.NewAction(skirmish.EndTurn, s.board.Near), skirmish.None, false})
	s.focusNext()
}

// focusNext puts the focus where a keyboard or a gamepad most likely wants it.
func (s *Screen) focusNext() {
	switch {
	case s.Unplaced:
		s.Focus(zoneName(s.view.Scenario, s.zoneOf(s.Action)))
	case s.Held:
		s.Focus(confirmName)
	default:
		s.Focus(endTurnName)
		for i, id := range slices.Backward(s.view.Figures[s.board.Near].Hand.Cards()) {
			if s.ways(id) != nil {
				s.Focus(cardName(i))
			}
		}
	}
}
