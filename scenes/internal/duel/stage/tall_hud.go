package stage

import (
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
)

// drawTallHUD restacks the stage's gauges for a narrow picture: health above
// the Kings, numbers over their heads, and callouts at their feet.
func (f *frame) drawTallHUD(l *tallLayout) {
	f.drawTallDeck()
	saved := f.c.Save()
	if f.filmed { // the K.O. takes their place
		f.c.Fade(1 - 0.75*geom.Progress(f.after, freezeSeconds, 0.2))
	}
	for i := range f.sides {
		k := &f.sides[i]
		f.within(1, 0, l.vitals, func() { f.drawTallVitals(k, l.margin) })
		f.within(l.chipScale, 0, l.chips, func() { f.drawTallChips(k, l) })
	}
	f.within(l.clockScale, 49, l.clock, f.drawClock)
	f.Series.DrawScore(f.c, geom.V(Tall.W/2, l.score), 22*l.clockScale, f.Hues())
	f.c.Restore(saved)
	for i := range f.sides {
		k := &f.sides[i]
		// The two are staggered, since each takes more than half of the width.
		f.within(l.calloutScale, 124, l.callouts+51*l.calloutScale*float64(i), func() {
			inset := (l.margin - phoneLayout.margin) / l.calloutScale
			f.c.Transform(geom.Move(geom.V(k.facing*(tallEdge(l.calloutScale)+inset), 0)))
			f.drawCallout(k)
		})
	}
	f.within(l.calloutScale, 122, l.banner, f.drawDecreeBanner)
	f.within(l.ruleScale, 122, l.banner, f.drawRule)
	for i := range f.sides {
		k := &f.sides[i]
		f.within(l.numberScale, 0, l.numbers.Y, func() {
			f.c.Fade(1 - geom.Progress(f.after, freezeSeconds, 0.2)) // the K.O. takes their place
			f.c.Transform(geom.Move(geom.V(k.facing*l.numbers.X, 0)))
			f.drawNumbers(k)
		})
	}
}

func (f *frame) drawTallVitals(k *side, margin float64) {
	c, st, hues := f.c, &f.standing[k.Side], k.effigy.Hues
	edge := tallEdge(1) + margin
	kingart.Badge(c, k.king.Element, k.at(edge+16, 20), 34)
	room := Stage.W/2 - 8 - (edge + 38)
	size, y := 30.0, 20.0
	if handle := f.handle(k); handle != "" {
		size, y = 22, 11
		c.Text(handle, k.at(edge+38, 32), k.outer(HandleStyle(19, hues).Elide(room-24)))
	}
	name := ui.Title.At(size).Tracked(0.02)
	if name.At(19).Width(k.king.Name) > room { // a narrower face keeps a long name legible
		name = ui.Number.At(size - 2)
	}
	c.Text(k.king.Name, k.at(edge+38, y), k.outer(name.In(paint.Hex(0xFFF8E6)).Outlined(2).Fit(room)))
	f.drawHealth(bar{k, edge, 428, 46, 80, 10})

	tempo := bar{k, edge + 80, 424, 90, 100, 3}
	tempo.fill(c, 0, 1, ui.Recess)
	tempo.fill(c, 1-f.gauge(k), 1, hues.Light.Down(hues.Mid))
	for tenth := 1.0; tenth < 10; tenth++ {
		tempo.mark(c, tenth/10, 0, 1.3, ui.Ink)
	}
	tempo.frame(c, 0.8, ui.BrassMid.Flat())
	c.Text("Tempo", k.at(edge+82, 113), k.outer(ui.Label.At(14).Outlined(1.2)))
	c.Text(ui.Textf("%d", st.HP.Ceil()), k.at(edge+8, 106), k.outer(ui.Counter.At(44).In(healthInk(st)).Outlined(2.5)))
}

// drawTallChips lists the newest statuses down the side.
func (f *frame) drawTallChips(k *side, l *tallLayout) {
	const room = 150
	statuses := f.standing[k.Side].Statuses
	statuses = statuses[max(0, len(statuses)-l.mostChips):]
	for i := range statuses {
		s := &statuses[i]
		width := signWidth + nameWidth(s)
		timed := width+timeWidth <= room
		if timed {
			width += timeWidth
		}
		f.drawChip(s, k.rect(tallEdge(l.chipScale)+l.margin/l.chipScale, 25*float64(i), width, 22), true, timed)
	}
}

// drawTallDeck gives each King's skills a row, on his own side.
func (f *frame) drawTallDeck() {
	const top, scale, pitch = 826, 0.86, 77
	c, r := f.c, geom.R(0, top, Tall.W, Tall.H-top)
	c.Rect(geom.R(0, top-30, r.W, 30), paint.Color{}.Down(ui.Ink.Fade(0.6)))
	c.Rect(r, paint.Hex(0x2E1D0E).Down(paint.Hex(0x150C07)))
	c.Rule(r.At(0, 0), r.W, 1.5, ui.BrassRule)
	c.Line(ui.BrassDark.Flat(), 1, r.At(0.5, 0.16), r.At(0.5, 0.84))
	f.within(scale, 0, top+30, func() {
		for i := range f.sides {
			k := &f.sides[i]
			f.drawSkills(k, geom.Around(k.at(Stage.W/2-2*pitch-4, 26), 4*pitch, 52))
		}
	})
}
