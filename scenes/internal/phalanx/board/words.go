package board

import (
	"cmp"

	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/phalanx/cards"
	"throne/scenes/internal/ui"
	"throne/sim/phalanx/combat"
)

// drawWords draws the note and, on a wide table, the attack beneath it.
func (t *Table) drawWords(c *paint.Canvas, f frame) {
	a, beats := t.featured(f)
	aimed, note, room := a != nil && a == t.Cursor.Aim && !t.Moving(), t.Note, t.words
	if t.Moving() {
		note = ""
	}
	if t.view.Form != ui.Wide {
		if aimed {
			note = cmp.Or(note, a.sentence)
		}
		ui.Well(c, room)
		t.drawNote(c, cmp.Or(note, t.line), room.Inset(8, 1), ui.Caption.At(16).In(ui.Cream).Centered())
		return
	}

	title, column := "Deployment", ""
	if a != nil {
		title, column = "Last attack", ui.Textf("Column %d", int(a.Column)+1)
	} else if f.position.Turn > 0 {
		title = "First blow"
	}
	if aimed {
		title = "Attack preview"
	}
	ui.TitledPanel(c, t.panel, title, column)
	if !aimed || note != "" {
		t.drawNote(c, cmp.Or(note, t.line), room.CutTop(72, 2).Inset(4, 0), ui.Prose.At(15).In(ui.Cream))
	}
	if a == nil {
		t.legend.Draw(c, room)
	} else {
		drawBeats(c, a, beats, room)
	}
}

// drawNote draws text in the largest type that lets it fit.
func (t *Table) drawNote(c *paint.Canvas, text string, r geom.Rect, style paint.Style) {
	if n := &t.note; n.Text != text || n.Style.Font != style.Font || r != t.noteRect {
		n.Text = text
		t.noteRect = r
		n.Style = style
		for n.Style.Size > paint.MinSize && n.Height(r.W) > r.H {
			n.Style.Size--
		}
	}
	t.note.Draw(c, r.Off(0, (r.H-t.note.Height(r.W))/2))
}

// drawBeats lists the first few beats of an attack and, once they have all come, its sum.
func drawBeats(c *paint.Canvas, a *Attack, beats int, r geom.Rect) {
	const mostRows = 6
	sum := r.CutBottom(min(82, r.H*0.19), 6)
	height := min(62, r.H/mostRows)
	var above geom.Vec
	for i := range a.beats[:beats] {
		b := &a.beats[i]
		if b.Rule == combat.LifeLoss {
			continue
		}
		row := r.CutTop(height, 0)
		sign := row.CutLeft(66, 0).Center()
		if i > 0 {
			c.Line(ui.BrassMid.Flat(), 2, above.Off(0, height*0.36), sign.Off(0, -height*0.36))
			c.Rule(row.At(0, 0), row.W, 1, ui.BrassMid.Fade(0.14).Flat())
		}
		drawBeat(c, b, sign, row)
		above = sign
	}
	if beats < len(a.beats) {
		return
	}
	fill, edge := paint.Hex(0x7A150E).Down(paint.Hex(0x3C0906)), danger
	if a.after.Damage == 0 {
		fill, edge = ui.Recess, ui.BrassDark
	}
	c.Line(edge.Flat(), 2, above.Off(0, height*0.36), geom.V(above.X, sum.Y))
	c.Plate(sum, 9, fill)
	c.Edge(sum, 9, 1.2, edge.Flat())
	c.Text(ui.Textf("%d", int(a.after.Damage)), sum.CutLeft(76, 0).Center(), ui.Number.At(sum.H*0.62).Shaded(ui.GoldType).Outlined(2).Centered())
	c.Text(a.headline, sum.At(0, 0.5).Off(0, -12), ui.Title.At(17).Tracked(0.02).In(paint.White).Elide(sum.W-10))
	c.Text(a.tally, sum.At(0, 0.5).Off(0, 13), ui.Number.At(18).In(ui.Cream).Fit(sum.W-10))
}

func drawBeat(c *paint.Canvas, b *combat.Beat, sign geom.Vec, row geom.Rect) {
	change := ui.Bad
	switch b.Rule {
	case combat.ClubWeapon, combat.SpadeWeapon:
		change = ui.Good
		fallthrough
	case combat.DiamondShield, combat.HeartShield:
		cards.Badge(c, b.Card.Suit(), sign, row.H*0.38)
	default:
		cards.Draw(c, b.Card, beatCardScale, geom.Move(sign), paint.White)
	}
	medal := row.CutRight(36, 4).Center()
	if b.Rule == combat.Opening || b.Rule == combat.ClubWeapon || b.Rule == combat.SpadeWeapon || b.Target == combat.Player {
		drawMedal(c, medal, 15, b.Out, medalFor(b.Target))
	} else {
		c.Disc(medal, 16, ui.Ink.Flat())
		c.Ring(medal, 16, 1, ui.BrassDark.Flat())
		c.Text(ui.Textf("%d", int(b.Out)), medal, ui.Number.At(18).Centered())
	}
	c.Text(b.Change, row.CutRight(36, 2).At(1, 0.5), ui.Number.At(20).In(change).Right())
	c.Text(b.Title, row.At(0, 0.5).Off(0, -9), ui.Number.At(17).Fit(row.W))
	c.Text(b.Detail, row.At(0, 0.5).Off(0, 11), ui.Caption.Fit(row.W))
}

const beatCardScale = 0.43
