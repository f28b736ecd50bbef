package play

import (
	"cmp"
	"slices"

	"throne/internal/sound"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/sim/phalanx"
	"throne/sim/phalanx/card"
)

const largestHand = 12

// controls is the columns, the cards in hand and the buttons.
type controls struct {
	ui.Group
	header               ui.Header
	columns              [phalanx.Columns]ui.Control
	hand                 [largestHand]ui.Control
	held                 [largestHand]card.Card // what each of those is named for
	act, pass            ui.Button
	hint, rules, concede ui.Button
	discards             ui.Button
}

func (k *controls) join(s *Screen) {
	for i := range k.hand {
		k.hand[i].Do = func() { s.hold(k.held[i]) }
		k.Add(&k.hand[i])
	}
	for i := range k.columns {
		k.columns[i] = ui.Control{Name: ui.Textf("Column %d", i+1), Do: func() { s.choose(int8(i)) }}
		k.Add(&k.columns[i])
	}
	k.act, k.pass = ui.NewButton("", s.act), ui.NewButton("", s.pass)
	k.act.Kind, k.pass.Cue = ui.Primary, sound.Back
	k.hint = ui.IconButton("Hint", "hint", s.askHint)
	k.rules, k.concede = ui.IconButton("Rules", "book", s.options.Rules), ui.IconButton("Resign", "flag", s.resign)
	k.discards = ui.IconButton("Discards", "skull", s.openDiscards)
	k.hint.Hidden, k.concede.Hidden = s.options.Hint == nil, s.options.Cue != nil || len(s.options.Seats) == 0
	k.ShowsFocus = s.options.Cue != nil // in a lesson it leads the hand
	k.Add(&k.act.Control, &k.pass.Control, &k.hint.Control)
	k.header = ui.NewHeader(s.env, "Phalanx", "nav-phalanx", s.options.Leave)
	k.header.Tools = []*ui.Button{&k.discards, &k.rules, &k.concede}
	k.header.Join(&k.Group)
}

// act does what the main button says.
func (s *Screen) act() {
	cue := s.cue()
	switch {
	case cue != nil && !cue.Asked:
		s.match.Play(cue.Action)
	case s.ready():
		s.commit()
	default:
		s.deploying[s.table.Near] = true
	}
}

// offer returns the main button's label, and whether it can be pressed.
func (s *Screen) offer() (label string, open bool) {
	cue, ready := s.cue(), s.ready()
	switch {
	case cue != nil && !cue.Asked:
		return "CONTINUE", s.caughtUp() && cue.Text != ""
	case s.view.Phase == phalanx.ReinforcementPhase && s.view.ToMove():
		return "REINFORCE", ready
	case s.view.Phase != phalanx.DeploymentPhase:
		return "ATTACK", ready
	case ready || cue != nil:
		return "DEPLOY", ready
	default:
		return "AUTO-DEPLOY", s.plays(s.table.Near) && !s.deploying[s.table.Near]
	}
}

func (k *controls) layout(s *Screen) {
	hand := s.view.Sides[s.table.Near].Hand.Cards()
	for i := range k.hand {
		c := &k.hand[i]
		c.Hidden = i >= len(hand) || hand[i] == card.None
		if c.Hidden {
			continue
		}
		if k.held[i] != hand[i] {
			k.held[i], c.Name = hand[i], hand[i].Name()
		}
		c.Rect, c.Disabled = s.table.HandCard(i, len(hand)), !s.canHold(hand[i])
	}
	for i := range k.columns {
		k.columns[i].Rect, k.columns[i].Disabled = s.table.Column(int8(i)), !s.canChoose(int8(i))
	}

	k.discards.Disabled = s.view.Turn == 0

	bar := s.table.Bar
	if !k.hint.Hidden {
		k.hint.Rect, k.hint.Disabled = bar.CutLeft(ui.Target+4, 6), !s.asked() || s.hint != nil
	}
	k.pass.Label, k.pass.Disabled = "Pass", !s.allows(s.passing())
	if s.view.Phase == phalanx.ReinforcementPhase && s.view.ToMove() {
		k.pass.Label = "Decline"
	}
	watching := len(s.options.Seats) == 0
	k.pass.Hidden = s.view.Turn == 0 || watching
	if !k.pass.Hidden {
		k.pass.Rect = bar.CutRight(90, 6)
	}
	label, open := s.offer()
	k.act.Rect, k.act.Label, k.act.Disabled, k.act.Hidden = bar, label, !open, watching
	k.act.Name, k.pass.Name = k.act.Label, k.pass.Label
	if !open && s.asked() && bar.W > 160 {
		k.act.Label = cmp.Or(k.wanted(s), label)
	}

	// Between turns the focus is nowhere, so that an early Enter cannot resign or leave.
	k.Idle = !s.focused
	if k.Idle && (s.asked() || open && s.caughtUp()) {
		s.focused, k.Idle = true, false
		k.focusStart(s)
	} else if !s.asked() && !open {
		k.Idle = true
	}
}

// wanted says what must be picked before the main button can be pressed, if anything can be.
func (k *controls) wanted(s *Screen) string {
	offered := func(c ui.Control) bool { return !c.Hidden && !c.Disabled }
	switch {
	case s.Held == card.None && slices.ContainsFunc(k.hand[:], offered):
		return "PICK A CARD"
	case slices.ContainsFunc(k.columns[:], offered):
		return "PICK A COLUMN"
	default:
		return ""
	}
}

// focusStart puts the focus where a turn begins, so that Enter alone plays a match.
func (k *controls) focusStart(s *Screen) {
	k.Focus(&k.pass.Control)
	for i := range k.hand {
		if c := &k.hand[len(k.hand)-1-i]; !c.Hidden && !c.Disabled {
			k.Focus(c)
		}
	}
	if s.view.Phase == phalanx.AttackPhase {
		k.focusColumn(s)
	}
	if !k.act.Disabled {
		k.Focus(&k.act.Control)
	}
}

func (k *controls) focusColumn(s *Screen) {
	for column := range int8(phalanx.Columns) {
		if s.canChoose(column) {
			k.columns[column].Disabled = false // or the group would move on before the next layout
			k.Focus(&k.columns[column])
			return
		}
	}
}

func (k *controls) focusAction(s *Screen) {
	k.Focus(&k.pass.Control)
	if s.ready() {
		k.act.Disabled = false
		k.Focus(&k.act.Control)
	}
}

func (k *controls) draw(c *paint.Canvas, s *Screen) {
	k.header.Draw(c)
	for _, b := range [...]*ui.Button{&k.act, &k.pass, &k.hint} {
		b.Draw(c)
	}
	for i := range k.columns {
		if column := &k.columns[i]; column.Lit() && !column.Disabled {
			ui.FocusRing(c, s.table.Half(int8(i)), 6)
		}
	}
	for i := range k.hand {
		if control := &k.hand[i]; control.Lit() && !control.Hidden && !control.Disabled {
			ui.FocusRing(c, control.Rect.Inset(2, 2), 6)
		}
	}
}
