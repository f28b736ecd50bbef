package gauntlet

import (
	"fmt"

	"throne/scenes/internal/duel/gauntletart"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/sim/gauntlet"
)

func (s *Screen) oathStep() step {
	return step{
		title: "Swear an oath", least: s.byForm(360, 200, 350), dock: briefDock, body: s.addOaths,
		next: command{label: "SWEAR", note: "For the run", icon: "feather", do: func() { s.do(gauntlet.Swear, s.chosen) }},
	}
}

func (s *Screen) addOaths(area geom.Rect) {
	count := len(s.run.Oaths)
	if s.wide() {
		s.addKing(area.CutLeft(240, 16))
	}
	area = geom.Around(area.Center(), min(area.W, 860), min(area.H, s.byForm(390, 300, 520)))
	for i, oath := range s.run.Oaths {
		r := area.Column(i, count, s.byForm(20, 8, 0))
		if s.tall() {
			r = area.Row(i, count, 10)
		}
		s.addOath(r, oath, i == s.chosen)
		s.Spot(fmt.Sprintf("Oath %d", i+1), r, func() { s.choose(i) })
	}
}

func (s *Screen) addOath(r geom.Rect, oath gauntlet.Oath, chosen bool) {
	body := r.Inset(7, 7)
	var picture geom.Rect
	if s.tall() {
		picture = body.CutLeft(min(92, body.H*0.7), 6)
	} else {
		picture = body.CutTop(body.H*0.9-150, 0)
	}
	name := body.CutTop(s.byForm(40, 26, 26), 0)
	style := onParchment.At(s.byForm(17, 15, 15))
	terms := body.Inset(6, 2)
	share := geom.Clamp(float64(len(oath.Gain()))/float64(len(oath.Gain())+len(oath.Price())), 0.35, 0.65)
	gain := fitText(oath.Gain(), style.In(gainInk), terms.CutTop(terms.H*share, 2))
	price := fitText(oath.Price(), style.In(priceInk), terms)
	color := paint.Hex(0x4A3319)
	if chosen {
		color = paint.Hex(0xD8923A)
	}
	s.Paint(func(c *paint.Canvas, t ui.Time) {
		drawFrame(c, r, color, chosen)
		if picture.H >= 30 {
			drawSunburst(c, picture, picture.Center(), color, t.Ambient)
			gauntletart.Scroll(c, picture.Center(), min(picture.W, picture.H)*0.76)
		}
		c.Text(oath.Name(), name.Center(), ui.Heading.At(19).Tracked(0.02).Centered().Fit(name.W))
		c.Plate(body, 6, parchment)
		gain.draw(c)
		c.Rule(terms.At(0, 0).Off(8, -1), terms.W-16, 1, ui.BrassDark.Fade(0.35).Flat())
		price.draw(c)
		if chosen {
			drawChosen(c, r)
		}
	})
}

// addOathNotes lists the oaths that have been sworn, down from the top of area.
func (s *Screen) addOathNotes(area *geom.Rect) {
	for _, oath := range s.run.Build.Oaths {
		if oath == 0 {
			continue
		}
		r := area.CutTop(48, 2)
		s.Paint(func(c *paint.Canvas, _ ui.Time) {
			gauntletart.Scroll(c, r.At(0, 0.5).Off(22, 0), 44)
			c.Text("Oath", r.At(0, 0.5).Off(50, -9), smallLabel.Outlined(1))
			c.Text(oath.Name(), r.At(0, 0.5).Off(50, 8), ui.Title.At(15).Tracked(0.02).Outlined(1).Elide(r.W-50))
		})
		s.Spot(oath.Name(), r, func() { s.openOath(oath) })
	}
}
