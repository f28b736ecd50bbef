package field

import (
	"slices"
	"strings"

	"throne/scenes/internal/art"
	"throne/scenes/internal/geom"
	"throne/scenes/internal/paint"
	"throne/scenes/internal/ui"
	"throne/sim/skirmish"
)

// drawNotes writes the round in one corner of the ground, and the goal in another.
func (f *Field) drawNotes(c *paint.Canvas) {
	s, r := &f.Shown, f.Ground.Inset(13, 16)
	style, leading := ui.Label.At(12).Tracked(0.06).In(ui.Cream), 14.0
	if f.Wide {
		r, style, leading = f.Ground.Inset(24, 26), ui.Label.At(14).In(ui.Cream), 19
	}
	at, style := r.At(0, 0), style.Outlined(1.5)
	line := func(text string, ink paint.Color) {
		c.Text(text, at, style.In(ink))
		at.Y += leading
	}
	line(ui.Textf("Round %d of %d", int(s.Round), int(s.Scenario.Rounds)), ui.Cream)
	if !s.Over && f.Wide {
		line(f.Block(), Sky)
	}
	corner, quiet := r.At(1, 1), style.In(Teal.Mix(ui.Muted, 0.5)).Right()
	var notes []string
	if f.Wide && !s.Scenario.IsEncounter() {
		notes = strings.Split(strings.TrimSuffix(s.Scenario.Goal, "."), ". ")
	}
	if coming := slices.Collect(s.Coming); len(coming) > 0 && coming[0].Round <= s.Round+1 && !s.Over {
		notes = append(notes, ui.Textf("Round %d: %d × ", int(coming[0].Round), int(coming[0].Count))+coming[0].Foe.Name)
	}
	if s.Scenario.Exit != skirmish.None {
		notes = append(notes, ui.Textf("Escaped %d of %d", int(s.Escapes), int(s.Heroes)))
	}
	if f.Shown.Scenario.Map.Zones[len(s.Scenario.Map.Zones)-1].X > 80 { // a zone has that corner
		corner = r.At(1, 0).Off(0, (leading-2)*float64(len(notes)-1))
	}
	for _, note := range slices.Backward(notes) {
		c.Text(note, corner, quiet.At(max(paint.MinSize, style.Size-1)))
		corner.Y -= leading - 2
	}
	if !f.Wide && s.Scenario.Target > 0 {
		at = r.At(0, 0).Off(style.Width("Round 10 of 10")+8, 0)
		for side := range s.Sides {
			hues := PieceOf(s, skirmish.FigureID(side)).Hues
			ui.Icon(c, "crown", at.Off(6, 0), 15, hues.Light)
			at.X += c.Text(ui.Textf("%d", int(s.Points[side])), at.Off(15, 0), ui.Number.At(15).In(hues.Light)) + 21
		}
	}
}

// Block says whose block it is.
func (f *Field) Block() string {
	if name := f.Players[f.Shown.Active]; name != You {
		return name + "’s block"
	}
	return "Your block"
}

// You is the name of a side that the only person there plays.
const You = "You"

// drawBand draws a duel's name, between the sides' points.
func (f *Field) drawBand(c *paint.Canvas) {
	s, r := &f.Shown, f.Band
	c.Plate(r, 9, ui.Recess)
	c.Edge(r, 9, 1.5, ui.Brass)
	used := c.Text(s.Scenario.Name, r.Center(), ui.Heading.At(16).Tracked(0.03).Centered().Elide(r.W*0.34))
	for side := range s.Sides {
		half, way := geom.R(r.X+14, r.Y, (r.W-used)/2-24, r.H), 1.0
		perHalf := int(s.Sides+1) / 2
		if int(side) >= perHalf {
			half.X, way = r.Right()-14-half.W, -1
		}
		cell := half.Column(int(side)%perHalf, perHalf, 6)
		at, hues := cell.At((1-way)/2, 0.5), PieceOf(s, skirmish.FigureID(side)).Hues
		at.X += way * (c.Text(f.Players[side], at, ui.Label.In(hues.Light.Mix(ui.Cream, 0.6)).Anchored((1-way)/2).Elide(cell.W*0.55)) + 20)
		switch target := s.Scenario.Target; {
		case target == 0:
		case target <= 5 && s.Sides == 2:
			for point := range target {
				if pip := at.Off(way*23*float64(point), 0); point < s.Points[side] {
					c.Picture(art.Picture("badge/crown"), pip, 0.78, paint.White)
				} else {
					ui.Icon(c, "crown", pip, 20, ui.BrassDark)
				}
			}
		default:
			c.Picture(art.Picture("badge/crown"), at.Off(-4*way, 0), 0.66, paint.White)
			c.Text(ui.Textf("%d", int(s.Points[side])), at.Off(way*8, 0), ui.Number.At(19).Anchored((1-way)/2))
		}
	}
}
