package forge

import (
	"throne/scenes/internal/gfx/art"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/sim/career"
	"throne/sim/duel"
)

// Draw implements [ui.Screen].
func (s *Screen) Draw(c *paint.Canvas, t ui.Time) {
	l, r := &s.layout, s.roll.after(t.Lead)
	if s.env.Calm() && r.rolling() {
		r.skip()
	}
	ui.Table(c, l.view.Bounds, l.rim)
	s.drawCrucible(c, r, t.Ambient)
	switch {
	case l.view.Form == ui.Wide:
		drawRarity(c, l.rarity, r)
		if !l.elements.Empty() {
			drawElementTable(c, l.elements, r)
		}
		s.drawSheet(c, r)
		s.tabs.Draw(c)
	case r.past(tierLands + 0.25):
		s.drawSheet(c, r)
	default:
		drawRarity(c, l.rarity, r)
	}
	s.drawRibbon(c, r)
	s.drawFooter(c, r, t)
	s.melt.draw(c)
	s.header.Draw(c)
}

func (s *Screen) drawFooter(c *paint.Canvas, r roll, t ui.Time) {
	l := &s.layout
	ui.Footer(c, l.view, l.footer.Y)
	if !l.steps.Empty() {
		s.drawSteps(c, r)
	}
	s.primary.Draw(c)
	if !r.done() {
		prompt := &prompts[0]
		if r.forged {
			prompt = &prompts[1]
		}
		prompt.Draw(c, geom.Around(l.prompt.Center(), l.prompt.W, prompt.Height(l.prompt.W)))
		return
	}
	s.name.Draw(c)
	s.suggest.Draw(c)
	if l.view.Form == ui.Wide {
		c.Text("Name your King", s.name.Rect.At(0, 0).Off(0, -14), ui.Label)
	}
	if s.name.Problem != "" {
		problems(s.name.Problem).Draw(c, s.name.Rect, t.Window)
	}
}

var prompts = [...]ui.Paragraph{
	{Text: "One roll decides his rarity, stats and element.", Style: ui.Prose.At(15).In(ui.Cream).Centered()},
	{Text: "The dice are falling…", Style: ui.Prose.At(15).In(ui.Cream).Centered()},
}

var problems = art.Memo(func(problem string) *ui.Tip {
	tip := ui.NewTip("Name your King", "That will not do", ui.Bad, ui.Sentence(problem))
	return &tip
})

func (s *Screen) drawSteps(c *paint.Canvas, r roll) {
	steps := [...]struct {
		label string
		done  bool
	}{{"Rarity", r.past(tierLands)}, {"Spread", r.past(spreadLands)}, {"Element", r.past(elementLands)}, {"Name", s.state.Crowned()}}
	first := s.layout.steps.At(0, 0).Off(30, 42)
	c.Rule(first, 240, 1.5, ui.BrassDark.Flat())
	for i, step := range steps {
		at := first.Off(80*float64(i), 0)
		current := !step.done && (i == 0 || steps[i-1].done)
		label, outline := ui.Label.Centered(), paint.Diamond(at, 13)
		if step.done && i+1 < len(steps) {
			c.Rule(at, 80, 1.5, ui.BrassMid.Flat())
		}
		c.Gem(at, 15, ui.Ink.Flat())
		switch {
		case step.done:
			c.Gem(at, 13, ui.Gold)
			ui.Icon(c, "check", at, 15, ui.Umber)
		case current:
			c.Loop(ui.BrassLight.Flat(), 1.2, outline[:]...)
			c.Gem(at, 5, ui.BrassLight.Flat())
			label = label.In(ui.Cream)
		default:
			c.Loop(ui.BrassDark.Flat(), 1.2, outline[:]...)
		}
		c.Text(step.label, at.Off(0, 31), label)
	}
}

var (
	rarityNote = ui.Paragraph{Text: "Every King has 20 points. Rarity only decides how many you aim.", Style: ui.Prose}
	tierOdds   = art.Memo(func(t career.Tier) string { return (t.Odds() * 100).String() + "%" })
)

func drawRarity(c *paint.Canvas, panel geom.Rect, r roll) {
	ui.TitledPanel(c, panel, "Birth rarity", "Odds · free")
	body := ui.PanelBody(panel)
	rarityNote.Draw(c, body.CutBottom(rarityNote.Height(body.W-8), 4).Inset(4, 0))
	for tier := range career.TierCount {
		row, look := body.Row(int(career.TierCount-1-tier), int(career.TierCount), 0), tierLooks[tier]
		if r.forged && r.tier() == tier {
			ui.Highlight(c, row.Inset(-4, 1), look.color)
		}
		mark := row.At(0, 0.5).Off(16, 0)
		if look.points == 0 {
			c.Disc(mark, 5, look.color.Flat())
		} else {
			c.Star(mark, look.points, 10.5, 4.6, 0, look.color.Flat())
		}
		c.Text(tier.Name(), mark.Off(20, 0), ui.Title.At(15).Tracked(0.03).In(look.color).Fit(row.W-92))
		c.Text(tierOdds(tier), row.At(1, 0.5).Off(-min(52, row.W/5.5), 0), ui.Caption.At(16).In(ui.Cream).Right())
		c.Text(ui.Textf("%d", tier.FreePoints()), row.At(1, 0.5).Off(-8, 0), ui.Number.At(18).Right())
	}
}

var advantageNote = "Advantage ×" + duel.Standard().Advantage().String()

func drawElementTable(c *paint.Canvas, panel geom.Rect, r roll) {
	ui.TitledPanel(c, panel, "Elements", advantageNote)
	body := ui.PanelBody(panel)
	for e := range duel.ElementCount {
		row, hues := body.Row(int(e), int(duel.ElementCount), 0), kingart.HuesOf(e)
		if r.past(elementLands) && r.birth.Element == e {
			ui.Highlight(c, row.Inset(-4, 1), hues.Mid.Mix(hues.Light, 0.4))
		}
		kingart.Badge(c, e, row.At(0, 0.5).Off(16, 0), 22)
		c.Text(e.Name(), row.At(0, 0.5).Off(36, 0), ui.Title.At(15).Tracked(0.03).In(hues.Light))
		c.Text(kingart.LoreOf(e).Buff, row.At(1, 0.5).Off(-8, 0), ui.Caption.At(16).In(ui.Cream).Right())
	}
}
