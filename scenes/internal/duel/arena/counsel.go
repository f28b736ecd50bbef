package arena

import (
	"throne/game"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/sim/counsel"
	"throne/sim/duel"
)

// counsellor says why a duel was lost, and what would help. It thinks while the
// fight is being watched.
type counsellor struct {
	why, remedy ui.Paragraph
	advice      *counsel.Advice
	work        *game.Work
}

func (c *counsellor) begin(env *ui.Env, f *duel.Fight, owned []duel.RelicID) {
	c.why = ui.Paragraph{Text: counsel.Why(f, duel.A), Style: ui.Prose.In(ui.Cream)}
	c.remedy = ui.Paragraph{Text: "Weighing your relics…", Style: ui.Prose.In(ui.Mint)}
	c.advice = counsel.NewAdvice(f.Rules, f.Kings[duel.A], f.Kings[duel.B], owned, f.Seed)
	c.work = env.Worker.Start(c.advice)
}

func (c *counsellor) update() {
	if c.work.Done() {
		c.remedy.Text, c.work = c.advice.Result().Text, nil
	}
}

func (c *counsellor) busy() bool { return c.work.Pending() }

const counselPad = 12

func (c *counsellor) setSize(size float64) { c.why.Style.Size, c.remedy.Style.Size = size, size }

// height is 0 after a win, when there is nothing to say.
func (c *counsellor) height(width float64) float64 {
	if c.advice == nil {
		return 0
	}
	width -= 2 * counselPad
	return 28 + c.why.Height(width) + 4 + c.remedy.Height(width) + 8
}

func (c *counsellor) draw(canvas *paint.Canvas, r geom.Rect) {
	if c.advice == nil {
		return
	}
	canvas.Plate(r, 8, ui.Recess.Fade(0.94))
	canvas.Edge(r, 8, 1.2, ui.Brass)
	r = r.Inset(counselPad, 0)
	canvas.Text("Counsel", r.CutTop(28, 0).At(0, 0.62), ui.Heading.At(14))
	c.why.Draw(canvas, r.CutTop(c.why.Height(r.W), 4))
	c.remedy.Draw(canvas, r)
}
