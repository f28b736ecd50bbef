package replay

import (
	"fmt"
	"slices"

	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/phalanx/cards"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
	"throne/sim/phalanx"
	"throne/sim/phalanx/card"
	"throne/sim/phalanx/combat"
)

// Proof is the Proof of Damage: every step of every attack, checked again.
type Proof struct {
	*page.Page

	subject Subject
	attacks []phalanx.Event
	wounds  []int // the attacks that took life
	shown   int
	verdict string
	sound   bool
	picker  ui.Picker
}

func attacksOf(l *phalanx.Ledger) []phalanx.Event {
	return slices.DeleteFunc(slices.Clone(l.Events()), func(e phalanx.Event) bool { return e.Kind != phalanx.Struck })
}

func lifeLost(attack phalanx.Event) card.Points {
	return attack.Witness.Life - attack.Witness.Aftermath().Life
}

// NewProof returns the proof, open at an attack, counting from 0.
func NewProof(env *ui.Env, subject Subject, attack int) *Proof {
	s := &Proof{subject: subject, attacks: attacksOf(subject.Ledger)}
	s.Page = page.NewAside(env, "Proof", "check", s.describe)
	s.shown = max(0, min(attack, len(s.attacks)-1))
	s.verdict, s.sound = s.audit()
	for i, e := range s.attacks {
		if lifeLost(e) > 0 {
			s.wounds = append(s.wounds, i)
		}
	}
	s.picker = ui.NewPicker("Attack", func() string { return ui.Textf("Attack %d of %d", s.shown+1, len(s.attacks)) },
		func(by int) { s.shown = ui.Cycle(s.shown, by, len(s.attacks)) })
	s.Group.Focus(&s.picker.More.Control)
	return s
}

// Bookmark returns the attack that is open.
func (s *Proof) Bookmark() Bookmark { return s.subject.bookmark(s.shown) }

// audit works every step out again, and adds up the life that each player lost.
func (s *Proof) audit() (verdict string, sound bool) {
	l := s.subject.Ledger
	steps := 0
	var lost [2]card.Points
	for i, e := range s.attacks {
		if err := e.Witness.Check(); err != nil {
			return fmt.Sprintf("Attack %d does not add up: %v.", i+1, err), false
		}
		steps += len(e.Witness.Steps)
		lost[e.Seat] += lifeLost(e)
	}
	end := l.View(phalanx.Spectator)
	for seat, side := range end.Sides {
		if end.Rules.Life-lost[seat] != side.Life {
			return fmt.Sprintf("The attacks do not account for %s's life.", s.subject.Players[seat].Name), false
		}
	}
	if steps == 0 {
		return fmt.Sprintf("Nobody attacked, and no life was lost. The ledger's hash is %v.", l.Hash()), true
	}
	return fmt.Sprintf("All %d steps add up. They account for the %d life that %s lost, and the %d that %s did. The ledger's hash is %v.",
		steps, lost[0], s.subject.Players[0].Name, lost[1], s.subject.Players[1].Name, l.Hash()), true
}

func (s *Proof) describe(area geom.Rect) ui.View {
	area = ui.Column(area)
	note := "Verified"
	if !s.sound {
		note = "Failed"
	}
	s.Section(&area, "Proof of Damage", note, s.describeVerdict)
	if len(s.attacks) > 0 {
		e := s.attacks[s.shown]
		title := fmt.Sprintf("Turn %d, column %d", e.Turn, e.Column+1)
		s.Section(&area, title, s.subject.Players[e.Seat.Other()].Name, func(body *geom.Rect) {
			for i, b := range e.Witness.Beats() {
				s.describeBeat(body, b, i == 0)
			}
		})
	}
	return s.View.Through(area.Y)
}

func (s *Proof) describeVerdict(body *geom.Rect) {
	words, beside := *body, *body
	picker := body
	if len(s.attacks) > 0 && body.W > 600 {
		beside = words.CutRight(240, 12)
		picker = &beside
	}
	s.Text(&words, proseStyle, s.verdict, 0)
	body.CutTop(max(ui.Target, words.Y-body.Y), 4)
	if len(s.attacks) == 0 {
		return
	}
	s.picker.Place(picker.CutTop(ui.Target, 4))
	s.picker.Join(&s.Group)
	s.Paint(func(c *paint.Canvas, _ ui.Time) { s.picker.Draw(c) })
	perRow := max(1, int(body.W/94))
	for row := range slices.Chunk(s.wounds, perRow) {
		cells := body.CutTop(ui.Target+6, 4)
		for i, attack := range row {
			s.describeWound(cells.Column(i, perRow, 4), attack)
		}
	}
}

func (s *Proof) describeWound(r geom.Rect, attack int) {
	e := s.attacks[attack]
	turn := turnName(int(e.Turn))
	b := s.Tile(turn, r, func() { s.shown = attack }, func(c *paint.Canvas, face geom.Rect, _ paint.Color) {
		s.subject.Players[e.Seat].Effigy.Portrait(c, face.CutLeft(40, 0).Center().Off(2, 0), 13, 1)
		c.Text(ui.Textf("−%d", int(lifeLost(e))), face.Center().Off(-2, -8), ui.Number.At(19).In(ui.Bad).Centered())
		c.Text(turn, face.Center().Off(-2, 11), ui.Caption.At(13).Centered())
	})
	b.Selected = attack == s.shown
}

func (s *Proof) describeBeat(body *geom.Rect, b combat.Beat, first bool) {
	const headHeight = 38
	whole, steps := *body, *body
	head := geom.R(body.X, body.Y, body.W, headHeight)
	if body.W > 600 {
		head.W = steps.CutLeft(260, 8).W
	} else {
		steps.CutTop(headHeight, 0)
	}
	sign := head.CutLeft(34, 4).Center()
	s.Paint(func(c *paint.Canvas, _ ui.Time) {
		if !first {
			c.Rule(whole.At(0, 0).Off(0, -2), whole.W, 1, ui.BrassMid.Fade(0.14).Flat())
		}
		switch b.Rule {
		case combat.LifeLoss:
			ui.Icon(c, "heart", sign, 24, ui.Bad)
		case combat.DiamondShield, combat.HeartShield, combat.ClubWeapon, combat.SpadeWeapon:
			cards.Badge(c, b.Card.Suit(), sign, 15)
		default:
			cards.Draw(c, b.Card, 0.33, geom.Move(sign), paint.White)
		}
		c.Text(b.Title, head.At(0, 0.5), ui.Number.At(17).In(ui.BrassLight).Fit(head.W))
	})
	steps.W += 4 // Text keeps a margin, which the right side does not need
	for _, step := range b.Steps {
		s.Text(&steps, ui.Caption.At(15).In(ui.Cream), step.String(), 0)
	}
	body.CutTop(max(steps.Y, head.Bottom())-body.Y, 4)
}
