package hub

import (
	"throne/scenes/internal/gfx/art"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/sim/career"
	"throne/sim/duel"
)

// drawCandles draws the Hall of Relics: a candle for each charge, and the dust.
func (s *Screen) drawCandles(c *paint.Canvas, t ui.Time) {
	l, state := &s.layout, &s.sheet
	if l.view.Form == ui.Wide {
		note := ui.Textf("%d of %d", state.Charges, career.MaxCharges)
		if state.Charges == career.MaxCharges {
			note = "Full"
		}
		ui.TitledPanel(c, l.candlePanel, "Relic candles", note)
		c.Text(s.dustAdvice(), l.dust.At(0, 1).Off(0, -7), ui.Caption)
	} else {
		ui.Panel(c, l.candlePanel)
	}
	for i := range int32(career.MaxCharges) {
		cell := l.candles.Column(int(i), career.MaxCharges, 0)
		label := cell.CutBottom(min(24, cell.H/4), 0).Center()
		picture, words, ink := "stage/candle-waiting", "Waiting", ui.Muted
		switch {
		case i < state.Charges:
			picture, words, ink = "stage/candle-ready", "Ready", ui.BrassLight
		case i == state.Charges:
			picture, words, ink = "stage/candle-burning", ui.Countdown(state.CandleLeft(s.env.Career.Now())), ui.Cream
		}
		flicker := 1 + 0.07*geom.Wave(t.Ambient+float64(i), 0.9)
		c.Picture(art.Picture(picture), cell.At(0.5, 1).Off(0, -3), min(1, cell.H/104), paint.White.Bright(flicker))
		c.Text(words, label, ui.Number.At(min(16, cell.W/3.8)).In(ink).Centered())
	}
	s.redeem.Draw(c)
	if l.view.Form == ui.Wide || s.hinted() != &s.redeem {
		kingart.DustMeter(c, l.dust, state.Dust)
	}
}

func (s *Screen) dustAdvice() string {
	state := &s.sheet
	switch {
	case state.Decreed:
		return "Decreed: your next relic is your choice"
	case state.Charges == career.MaxCharges:
		return "Full: redeem to light a new candle"
	case state.OwnedCount() == duel.RelicCount:
		return "Your collection is whole"
	case state.Dust >= career.DecreeDust:
		return "Enough to Decree a Relic in the Reliquary"
	default:
		return ui.Textf("At %d, decree any relic you lack", career.DecreeDust)
	}
}
