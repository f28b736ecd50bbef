package replay

import (
	"fmt"
	"slices"

	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/phalanx/cards"
	"throne/scenes/internal/ui"
	"throne/sim/phalanx"
	"throne/sim/phalanx/card"
	"throne/sim/phalanx/combat"
)

// Proof is the Proof of Damage: every step of every attack, checked again.
type Proof struct {
	subject Subject
	attacks []phalanx.Event
	shown   int
	verdict ui.Paragraph
	sound   bool
	title   string
	beats   []provenBeat
	wounds  []*wound

	header            ui.Header
	picker            ui.Picker
	controls          ui.Group
	top, words, panel geom.Rect
}

type wound struct {
	ui.Button
	attack int
	lost   card.Points
}

type provenBeat struct {
	combat.Beat
	steps      []ui.Paragraph
	head, body geom.Rect
}

func attacksOf(l *phalanx.Ledger) (struck []phalanx.Event) {
	for _, e := range l.Events() {
		if e.Kind == phalanx.Struck {
			struck = append(struck, e)
		}
	}
	return struck
}

// NewProof returns the proof, open at an attack, counting from 0.
func NewProof(env *ui.Env, subject Subject, attack int, back func()) *Proof {
	s := &Proof{subject: subject, attacks: attacksOf(subject.Ledger), header: ui.NewHeader(env, "Proof", "check", back)}
	s.header.Bare = true
	s.verdict = ui.Paragraph{Style: ui.Prose.At(15).In(ui.Cream)}
	s.verdict.Text, s.sound = s.audit()
	if len(s.attacks) > 0 {
		s.picker = ui.NewPicker("Attack", func() string { return ui.Textf("Attack %d of %d", s.shown+1, len(s.attacks)) },
			func(by int) { s.open(ui.Cycle(s.shown, by, len(s.attacks))) })
		s.picker.Join(&s.controls)
		s.controls.Focus(&s.picker.More.Control)
		s.listWounds()
		s.open(min(max(attack, 0), len(s.attacks)-1))
	}
	s.header.Join(&s.controls)
	return s
}

// listWounds gives a button to each attack that took life.
func (s *Proof) listWounds() {
	for i, e := range s.attacks {
		if lost := e.Witness.Life - e.Witness.Aftermath().Life; lost > 0 {
			w := &wound{Button: ui.NewButton(fmt.Sprintf("Turn %d", e.Turn), func() { s.open(i) }), attack: i, lost: lost}
			s.wounds = append(s.wounds, w)
			s.controls.Add(&w.Control)
		}
	}
}

// Bookmark returns the attack that is open.
func (s *Proof) Bookmark() Bookmark { return s.subject.bookmark(s.shown) }

// audit works every step out again, and adds up the life that each player lost.
func (s *Proof) audit() (verdict string, sound bool) {
	l, steps := s.subject.Ledger, 0
	var lost [2]card.Points
	for i, e := range s.attacks {
		if err := e.Witness.Check(); err != nil {
			return fmt.Sprintf("Attack %d does not add up: %v.", i+1, err), false
		}
		steps, lost[e.Seat] = steps+len(e.Witness.Steps), lost[e.Seat]+e.Witness.Life-e.Witness.Aftermath().Life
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

func (s *Proof) open(attack int) {
	e := s.attacks[attack]
	s.shown, s.beats, s.title = attack, nil, fmt.Sprintf("Turn %d, column %d", e.Turn, e.Column+1)
	for _, b := range e.Witness.Beats() {
		proven := provenBeat{Beat: b}
		for _, step := range b.Steps {
			proven.steps = append(proven.steps, ui.Paragraph{Text: step.String(), Style: ui.Caption.At(15).In(ui.Cream)})
		}
		s.beats = append(s.beats, proven)
	}
}

// Enter implements [ui.Screen].
func (*Proof) Enter() {}

// Update implements [ui.Screen].
func (s *Proof) Update(in *ui.Input) { s.controls.Update(in) }

// Layout implements [ui.Screen].
func (s *Proof) Layout(v ui.View) ui.View {
	area := ui.Column(s.header.Layout(v))
	s.top = ui.Section(&area, func(body *geom.Rect) {
		words := *body
		if len(s.attacks) > 0 && body.W > 600 {
			s.picker.Place(geom.R(words.CutRight(240, 12).X, words.Y, 240, ui.Target))
		}
		s.words = words.CutTop(max(ui.Target, s.verdict.Height(words.W-8)), 4).Inset(4, 0)
		if body.CutTop(s.words.H, 4); len(s.attacks) > 0 && body.W <= 600 {
			s.picker.Place(body.CutTop(ui.Target, 4))
		}
		perRow := max(1, int(body.W/94))
		for row := range slices.Chunk(s.wounds, perRow) {
			cells := body.CutTop(ui.Target+6, 4)
			for i, w := range row {
				w.Rect, w.Selected = cells.Column(i, perRow, 4), w.attack == s.shown
			}
		}
	})
	if len(s.attacks) > 0 {
		s.panel = ui.Section(&area, s.layoutBeats)
	}
	return v.Through(area.Y)
}

func (s *Proof) layoutBeats(body *geom.Rect) {
	for i := range s.beats {
		b, rest := &s.beats[i], *body
		if body.W > 600 {
			b.head = rest.CutLeft(260, 8)
			b.head.H = beatHeight
		} else {
			b.head = rest.CutTop(beatHeight, 0)
		}
		b.body = geom.R(rest.X+4, rest.Y, rest.W-4, 0)
		for j := range b.steps {
			b.body.H += b.steps[j].Height(b.body.W)
		}
		body.CutTop(max(b.body.Bottom(), b.head.Bottom())-body.Y, 4)
	}
}

const beatHeight = 38

// Controls implements [ui.Screen].
func (s *Proof) Controls() *ui.Group { return &s.controls }

// Busy implements [ui.Screen].
func (*Proof) Busy() bool { return false }

// Draw implements [ui.Screen].
func (s *Proof) Draw(c *paint.Canvas, t ui.Time) {
	ui.Table(c, t.Window, t.Window.Center())
	note := "Verified"
	if !s.sound {
		note = "Failed"
	}
	ui.TitledPanel(c, s.top, "Proof of Damage", note)
	s.verdict.Draw(c, s.words)
	if len(s.attacks) > 0 {
		s.picker.Draw(c)
		ui.TitledPanel(c, s.panel, s.title, s.subject.Players[s.attacks[s.shown].Seat.Other()].Name)
	}
	for _, w := range s.wounds {
		w.DrawWith(c, func(c *paint.Canvas, face geom.Rect, _ paint.Color) {
			s.subject.Players[s.attacks[w.attack].Seat].Effigy.Portrait(c, face.CutLeft(40, 0).Center().Off(2, 0), 13, 1)
			c.Text(ui.Textf("−%d", int(w.lost)), face.Center().Off(-2, -8), ui.Number.At(19).In(ui.Bad).Centered())
			c.Text(w.Label, face.Center().Off(-2, 11), ui.Caption.At(13).Centered())
		})
	}
	for i := range s.beats {
		s.beats[i].draw(c, i == 0)
	}
	s.header.Draw(c)
}

func (b *provenBeat) draw(c *paint.Canvas, first bool) {
	head, rest := b.head, b.body
	if !first {
		c.Rule(head.At(0, 0).Off(0, -2), rest.Right()-head.X, 1, ui.BrassMid.Fade(0.14).Flat())
	}
	switch sign := head.CutLeft(34, 4).Center(); b.Rule {
	case combat.LifeLoss:
		ui.Icon(c, "heart", sign, 24, ui.Bad)
	case combat.DiamondShield, combat.HeartShield, combat.ClubWeapon, combat.SpadeWeapon:
		cards.Badge(c, b.Card.Suit(), sign, 15)
	default:
		cards.Draw(c, b.Card, 0.33, geom.Move(sign), paint.White)
	}
	c.Text(b.Title, head.At(0, 0.5), ui.Number.At(17).In(ui.BrassLight).Fit(head.W))
	for j := range b.steps {
		b.steps[j].Draw(c, rest.CutTop(b.steps[j].Height(rest.W), 0))
	}
}
