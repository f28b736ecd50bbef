package arena

import (
	"throne/scenes/internal/duel/advice"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/sim/career"
	"throne/sim/duel"
)

// counsellor says why a duel was lost, and what would help. It thinks while the
// fight is being watched.
type counsellor struct {
	advice      *advice.Advice // nil after a win
	own         bool           // the loser is the career's King
	why, remedy ui.Paragraph
	apply       ui.Button
}

func (c *counsellor) begin(env *ui.Env, f *duel.Fight, options Options) {
	c.advice = advice.Begin(env, f, options.Relics)
	c.own = options.Own
	c.why = ui.Paragraph{Text: c.advice.Why, Style: ui.Prose.In(ui.Cream)}
	c.remedy = ui.Paragraph{Text: c.advice.Remedy, Style: ui.Prose.In(ui.Mint)}
}

func (c *counsellor) join(g *ui.Group) {
	c.apply = ui.NewButton("Apply", func() { c.advice.Apply() })
	c.apply.Kind = ui.Primary
	c.apply.Style = ui.Title.At(14).Tracked(0.02)
	g.Add(&c.apply.Control)
}

func (c *counsellor) update() {
	if c.advice != nil {
		c.advice.Update()
		c.advice.Label(&c.apply)
		c.remedy.Text = c.advice.Remedy
	}
}

func (c *counsellor) busy() bool { return c.advice != nil && c.advice.Busy() }

func (c *counsellor) drop() {
	if c.advice != nil {
		c.advice.Drop()
	}
}

func (c *counsellor) offers() bool { return c.own && c.advice.Offered() }

// rematch returns a bout's rematch, in which any advice that has been applied is followed.
func (c *counsellor) rematch(b career.Bout) career.Bout {
	if c.offers() && c.advice.Applied() {
		b.Sides[duel.A].King.Loadout = c.advice.Loadout()
	}
	return b.Rematch()
}

const counselPad = 12

func (c *counsellor) setSize(size float64) { c.why.Style.Size, c.remedy.Style.Size = size, size }

func (c *counsellor) headHeight() float64 {
	if c.offers() {
		return ui.Target
	}
	return 28
}

// height is 0 after a win, when there is nothing to say.
func (c *counsellor) height(width float64) float64 {
	if c.advice == nil {
		return 0
	}
	width -= 2 * counselPad
	return c.headHeight() + c.why.Height(width) + 4 + c.remedy.Height(width) + 8
}

// placeButton puts Apply in the corner of the box r.
func (c *counsellor) placeButton(r geom.Rect, shown bool) {
	const width = 116
	c.apply.Hidden = !shown || !c.offers()
	c.apply.Rect = geom.R(r.Right()-width, r.Y, width, ui.Target)
	c.apply.Pad = geom.V(6, 6)
}

func (c *counsellor) draw(canvas *paint.Canvas, r geom.Rect) {
	if c.advice == nil {
		return
	}
	canvas.Plate(r, 8, ui.Recess.Fade(0.94))
	canvas.Edge(r, 8, 1.2, ui.Brass)
	r = r.Inset(counselPad, 0)
	canvas.Text("Counsel", r.CutTop(c.headHeight(), 0).At(0, 0.5).Off(0, 2), ui.Heading.At(14))
	c.why.Draw(canvas, r.CutTop(c.why.Height(r.W), 4))
	c.remedy.Draw(canvas, r)
	c.apply.Draw(canvas)
}
