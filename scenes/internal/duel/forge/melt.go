package forge

import (
	"fmt"

	"throne/scenes/internal/gfx/art"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/sim/career"
)

const meltHeight = 190

// melt is the panel that melts a King and forges the next, or hurries the
// cooling of the forge.
type melt struct {
	env   *ui.Env
	shown bool
	left  career.Span

	rect    geom.Rect
	reforge ui.Button
	// pointer leads down a phone's page to the panel.
	pointer ui.Button
	skips   [len(skipPrices)]ui.Button
}

var skipPrices = [...]struct {
	amount        int32
	coin, picture string
}{{career.SkipGems, "gems", "badge/gem"}, {career.SkipStars, "stars", "badge/star"}}

func (m *melt) join(env *ui.Env, g *ui.Group) {
	m.env = env
	m.reforge = ui.NewButton("Melt him", m.confirm)
	m.reforge.Icon = "forge"
	m.pointer = ui.NewButton("Reforge", func() { g.Reveal(m.rect) })
	m.pointer.Icon, m.pointer.Stacked, m.pointer.Style = "down", true, ui.Label.At(12).Tracked(0.04)
	g.Add(&m.pointer.Control, &m.reforge.Control)
	for i, price := range skipPrices {
		m.skips[i] = ui.NewButton("Skip for "+price.coin, func() {
			env.Ask("Cool the forge?", fmt.Sprintf("Spend %d %s to use the forge again at once. The dice are the same for everyone.", price.amount, price.coin),
				"Spend", func() { env.Send(career.SkipCooldown{WithStars: i == 1}, nil) })
		})
		g.Add(&m.skips[i].Control)
	}
}

func (m *melt) confirm() {
	state := m.env.Career.State()
	reforge := func() { m.env.Send(career.Forge{Sure: true}, nil) }
	next := reforge
	if tier := state.Birth.Tier; tier.Precious() {
		next = func() {
			m.env.Ask("He is "+tier.Name(), fmt.Sprintf("Only %s of births are %s. Once melted, he is gone for good.", tierOdds(tier), tier.Name()), "Melt him", reforge)
		}
	}
	text := fmt.Sprintf("A new King is rolled in place of %s, whose %d TP and record are lost. Your relics stay. The forge then cools for a day.", state.Name, state.TP)
	if state.Requiem.Status == career.RequiemRunning {
		text += " This ends your Requiem run."
	}
	m.env.Ask("Melt your King?", text, "Melt", next)
}

func (m *melt) refresh(state *career.State) {
	m.shown, m.left = state.Crowned(), state.ForgeLeft(m.env.Career.Now())
	m.reforge.Hidden = !m.shown || m.left > 0
	for i, have := range [...]int32{state.Gems, state.Stars} {
		m.skips[i].Hidden, m.skips[i].Disabled = !m.shown || m.left == 0, have < skipPrices[i].amount
	}
}

func (m *melt) place(r geom.Rect) {
	m.rect = r
	body := ui.PanelBody(r)
	body.CutBottom(28, 0)
	m.reforge.Rect = body.CutBottom(ui.Target+2, 0)
	for i := range m.skips {
		m.skips[i].Rect = m.reforge.Rect.Column(i, len(m.skips), 8)
	}
}

func (m *melt) draw(c *paint.Canvas) {
	if !m.shown {
		return
	}
	ui.TitledPanel(c, m.rect, "Melt & reforge", "")
	body := ui.PanelBody(m.rect).Inset(4, 0)
	top := body.At(0, 0).Off(0, 25)
	if m.left > 0 {
		ui.Icon(c, "hourglass", top.Off(12, 0), 28, ui.BrassLight)
		c.Text(ui.Countdown(m.left), top.Off(34, 0), ui.Counter.At(28))
		if body.W > 220 {
			c.Text("Cooling", top.Off(body.W, 0), ui.Label.Right())
		}
	} else {
		c.Text("The forge is ready.", top, ui.Prose.At(15).In(ui.Cream))
	}
	m.reforge.Draw(c)
	m.pointer.Draw(c)
	for i, price := range skipPrices {
		m.skips[i].DrawWith(c, func(c *paint.Canvas, face geom.Rect, ink paint.Color) {
			pad := face.W / 12
			c.Text("Skip", face.At(0, 0.5).Off(pad, 0), ui.Label.At(14).Tracked(0.04).In(ink))
			c.Text(ui.Textf("%d", price.amount), face.At(1, 0.5).Off(-pad-19, 0), ui.Number.At(17).Right())
			c.Picture(art.Picture(price.picture), face.At(1, 0.5).Off(-pad-7, 0), 0.7, paint.White)
		})
	}
	c.Text("Relics are kept. TP resets.", body.At(0, 1).Off(0, -12), ui.Prose)
}
