package titanium

import (
	"throne/internal/sound"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
	"throne/sim/reign"
)

// AddRule adds a hairline that reaches bleed past each side of the area.
func AddRule(p *page.Form, area *geom.Rect, bleed float64) {
	r := area.Inset(-bleed, 0)
	p.Paint(func(c *paint.Canvas, _ ui.Time) { Rule(c, r) })
}

// TopBar adds a pinned bar across the top of the page, and returns its safe part.
// What is added next is pinned with it.
func TopBar(p *page.Form, v ui.View, height float64) geom.Rect {
	p.Pin = ui.PinTop
	bar := geom.R(0, 0, v.Bounds.W, v.Safe.Y+height)
	p.Paint(func(c *paint.Canvas, _ ui.Time) {
		c.Rect(bar, Surface.Flat())
		Rule(c, bar.Off(0, bar.H-1))
	})
	return geom.R(v.Safe.X, v.Safe.Y, v.Safe.W, height)
}

// Title is the name of the mode, and BarHeight the height of the bar that shows it.
const (
	Title     = "Crown & Consequence"
	BarHeight = 54
)

// TitleBar adds a top bar with a Back button, and returns the rest of it.
func TitleBar(p *page.Form, v ui.View, back func()) geom.Rect {
	bar := TopBar(p, v, BarHeight).Inset(max(0, v.Margin()-16), 0)
	button := p.IconButton("Back", "back", bar.CutLeft(Target, 0), back)
	button.Cue = sound.Back
	p.Group.OnBack(&button.Control)
	p.Group.PinBars(bar.Bottom(), 0)
	return bar
}

// Masthead names the mode in what is left of a title bar.
func Masthead(p *page.Form, bar geom.Rect) {
	name, style := Title, Heading.At(20)
	if style.Width(name) > bar.W {
		name = "Reign"
	}
	p.Label(name, bar.At(0, 0.5), style)
}

// BottomBar is TopBar for the bottom of a page whose length is settled.
func BottomBar(p *page.Form, v ui.View, height float64, color paint.Color) geom.Rect {
	p.Pin = ui.PinBottom
	safe := geom.R(v.Safe.X, v.Safe.Bottom()-height, v.Safe.W, height)
	bar := geom.Between(geom.V(0, safe.Y), v.Bounds.At(1, 1).Off(0, 2))
	p.Paint(func(c *paint.Canvas, _ ui.Time) {
		c.Rect(bar, color.Flat())
		Rule(c, bar)
	})
	return safe
}

// The measures of a chip.
const (
	ChipHeight = 22
	chipPad    = 7
	chipGap    = 5
	chipLine   = 15
)

var toneColors = [...]paint.Color{reign.Neutral: Ivory, reign.Gain: Teal, reign.Loss: Gold, reign.Delayed: Ivory}

// ToneColor returns the colour of a change.
func ToneColor(t reign.Tone) paint.Color { return toneColors[t] }

func chipColor(chip reign.Chip) paint.Color {
	if chip.Tone == reign.Delayed {
		return ToneColor(chip.Lands)
	}
	return ToneColor(chip.Tone)
}

func chipInset(chip reign.Chip) float64 {
	if chip.Tone == reign.Delayed {
		return chipPad + 14 // for its hourglass
	}
	return chipPad
}

func chipWidth(chip reign.Chip) float64 { return chipInset(chip) + Tag.Width(chip.Text) + chipPad }

// ChipsWidth returns the width of chips in one row.
func ChipsWidth(chips []reign.Chip) (width float64) {
	for _, chip := range chips {
		width += chipWidth(chip) + chipGap
	}
	return max(0, width-chipGap)
}

// AddChips adds rows of chips. One that is wider than the area wraps its words.
func AddChips(p *page.Form, area *geom.Rect, chips []reign.Chip) {
	row := geom.R(area.X, area.Y, 0, 0)
	for _, chip := range chips {
		lines, r := []string{chip.Text}, geom.R(row.Right(), row.Y, chipWidth(chip), ChipHeight)
		if r.W > area.W+0.1 {
			lines = Tag.Wrap(chip.Text, area.W-chipInset(chip)-chipPad)
			r.W, r.H = area.W, ChipHeight+chipLine*float64(len(lines)-1)
		}
		if row.W > 0 && r.Right() > area.Right()+0.1 {
			row = geom.R(area.X, row.Bottom()+4, 0, 0)
			r.X, r.Y = row.X, row.Y
		}
		row.W, row.H = row.W+r.W+chipGap, max(row.H, r.H)
		p.Paint(func(c *paint.Canvas, t ui.Time) { drawChip(c, r, chip, lines, t.Pulse) })
	}
	area.CutTop(row.Bottom()-area.Y, 0)
}

func drawChip(c *paint.Canvas, r geom.Rect, chip reign.Chip, lines []string, pulse float64) {
	color, start := chipColor(chip), r.At(0, 0).Off(chipInset(chip), ChipHeight/2)
	if chip.Tone == reign.Delayed {
		c.Plate(r, 2, color.Fade(0.08+0.3*pulse).Flat())
		Icon(c, "reign-year", start.Off(-9, 0), 13, color)
	}
	c.Edge(r, 2, 1, color.Fade(0.6-0.3*level(chip.Tone == reign.Neutral)).Flat())
	c.Lines(lines, start, chipLine, Tag.In(color))
}

// Row is a ruled line of a list: a label, some text and its chips.
type Row struct {
	Label string
	Color paint.Color
	// Indent is the width of the label's column, where there is room for one.
	Indent float64
	Text   string
	Style  paint.Style
	Chips  []reign.Chip
}

// AddRow adds a row. Its parts stand side by side if they fit, and else are stacked.
func AddRow(p *page.Form, area *geom.Rect, row Row) {
	const leading = 1.4
	pitch, label := row.Style.Size*leading, Micro.In(row.Color)
	body := *area
	if area.W >= 3.6*row.Indent && label.Width(row.Label) <= row.Indent-8 {
		p.Label(row.Label, body.CutLeft(row.Indent, 0).At(0, 0).Off(0, pitch/2), label)
	} else {
		p.Lines(&body, row.Label, label, 1.5)
	}
	width := ChipsWidth(row.Chips)
	if width > 0 && body.W-width-12 > min(260, row.Style.Width(row.Text)+4) {
		chips := body.CutRight(width, 12).Off(0, (pitch-ChipHeight)/2)
		AddChips(p, &chips, row.Chips)
		p.Lines(&body, row.Text, row.Style, leading)
		page.Beside(area, chips)
	} else {
		p.Lines(&body, row.Text, row.Style, leading)
		if width > 0 {
			page.Skip(&body, 3)
			AddChips(p, &body, row.Chips)
		}
	}
	page.Beside(area, body)
}
