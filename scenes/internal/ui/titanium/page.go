package titanium

import (
	"throne/internal/sound"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/sim/reign"
)

// Stroke draws one part of a page.
type Stroke func(*paint.Canvas)

// Page is a screen that has been composed: wrapped, placed and ready to draw on
// any number of frames. Its methods cut what they add from the top of an area, so
// a page is as long as its content. The zero value is empty.
type Page struct {
	ui.Composition
	// Pulse is how brightly delayed consequences glow, from 0 to 1.
	Pulse float64
}

// Measure returns the height that fill takes at a width.
func Measure(width float64, fill func(*Page, *geom.Rect)) float64 {
	area := geom.R(0, 0, width, 0)
	fill(new(Page), &area)
	return area.Y
}

// Add adds a stroke over those before it.
func (p *Page) Add(s Stroke) { p.Paint(func(c *paint.Canvas, _ ui.Time) { s(c) }) }

// Draw draws the backdrop and the page.
func (p *Page) Draw(c *paint.Canvas, window, bounds geom.Rect) {
	Backdrop(c, window)
	p.DrawLayers(c, ui.Time{Window: window}, bounds)
}

// Box draws back behind whatever fill cuts from a body, which is pad inside it.
func (p *Page) Box(area *geom.Rect, pad geom.Vec, back func(*paint.Canvas, geom.Rect), fill func(body *geom.Rect)) geom.Rect {
	var box geom.Rect
	p.Add(func(c *paint.Canvas) { back(c, box) })
	body := area.Inset(pad.X, pad.Y)
	fill(&body)
	box = area.CutTop(body.Y+pad.Y-area.Y, 0)
	return box
}

// Beside cuts area down to the lowest of some columns that have been filled.
func Beside(area *geom.Rect, columns ...geom.Rect) {
	for _, column := range columns {
		area.CutTop(max(0, column.Y-area.Y), 0)
	}
}

// Skip leaves a gap.
func Skip(area *geom.Rect, height float64) { area.CutTop(height, 0) }

// Rule adds a hairline that reaches bleed past each side of the area.
func (p *Page) Rule(area *geom.Rect, bleed float64) {
	r := area.Inset(-bleed, 0)
	p.Add(func(c *paint.Canvas) { Rule(c, r) })
}

// Label adds one line, with its middle at a point.
func (p *Page) Label(text string, at geom.Vec, style paint.Style) {
	p.Add(func(c *paint.Canvas) { c.Text(text, at, style) })
}

// Text adds wrapped text, with leading as a multiple of its size.
func (p *Page) Text(area *geom.Rect, text string, style paint.Style, leading float64) {
	if text == "" {
		return
	}
	lines, pitch := p.Paragraph(style, text).Lines(area.W), leading*style.Size
	first := area.CutTop(pitch*float64(len(lines)), 0).At(style.Anchor, 0).Off(0, pitch/2)
	p.Add(func(c *paint.Canvas) { c.Lines(lines, first, pitch, style) })
}

// Button adds a button whose label is its name, until that is changed.
func (p *Page) Button(name string, r geom.Rect, kind ui.Kind, do func()) *ui.Button {
	b := p.Control(name, r, do)
	b.Kind = kind
	p.Add(func(c *paint.Canvas) { DrawButton(c, b) })
	return b
}

// IconButton adds a quiet button that shows only an icon.
func (p *Page) IconButton(name, icon string, r geom.Rect, do func()) *ui.Button {
	b := p.Button(name, r, ui.Quiet, do)
	b.Label, b.Icon = "", icon
	return b
}

// TopBar adds a pinned bar across the top of the page, and returns its safe part.
// What is added next is pinned with it.
func (p *Page) TopBar(v ui.View, height float64) geom.Rect {
	p.Pin = ui.PinTop
	bar := geom.R(0, 0, v.Bounds.W, v.Safe.Y+height)
	p.Add(func(c *paint.Canvas) {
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
func (p *Page) TitleBar(v ui.View, back func()) geom.Rect {
	bar := p.TopBar(v, BarHeight).Inset(max(0, v.Margin()-16), 0)
	button := p.IconButton("Back", "back", bar.CutLeft(Target, 0), back)
	button.Cue = sound.Back
	p.Controls.OnBack(&button.Control)
	p.Controls.PinBars(bar.Bottom(), 0)
	return bar
}

// Masthead names the mode in what is left of a title bar.
func (p *Page) Masthead(bar geom.Rect) {
	name, style := Title, Heading.At(20)
	if style.Width(name) > bar.W {
		name = "Reign"
	}
	p.Label(name, bar.At(0, 0.5), style)
}

// BottomBar is TopBar for the bottom of a page whose length is settled.
func (p *Page) BottomBar(v ui.View, height float64, color paint.Color) geom.Rect {
	p.Pin = ui.PinBottom
	safe := geom.R(v.Safe.X, v.Safe.Bottom()-height, v.Safe.W, height)
	bar := geom.Between(geom.V(0, safe.Y), v.Bounds.At(1, 1).Off(0, 2))
	p.Add(func(c *paint.Canvas) {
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

// Chips adds rows of chips. One that is wider than the area wraps its words.
func (p *Page) Chips(area *geom.Rect, chips []reign.Chip) {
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
		p.Add(func(c *paint.Canvas) { p.drawChip(c, r, chip, lines) })
	}
	area.CutTop(row.Bottom()-area.Y, 0)
}

func (p *Page) drawChip(c *paint.Canvas, r geom.Rect, chip reign.Chip, lines []string) {
	color, start := chipColor(chip), r.At(0, 0).Off(chipInset(chip), ChipHeight/2)
	if chip.Tone == reign.Delayed {
		c.Plate(r, 2, color.Fade(0.08+0.3*p.Pulse).Flat())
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

// Row adds a row. Its parts stand side by side if they fit, and else are stacked.
func (p *Page) Row(area *geom.Rect, row Row) {
	const leading = 1.4
	pitch, label := row.Style.Size*leading, Micro.In(row.Color)
	body := *area
	if area.W >= 3.6*row.Indent && label.Width(row.Label) <= row.Indent-8 {
		p.Label(row.Label, body.CutLeft(row.Indent, 0).At(0, 0).Off(0, pitch/2), label)
	} else {
		p.Text(&body, row.Label, label, 1.5)
	}
	if width := ChipsWidth(row.Chips); width > 0 && body.W-width-12 > min(260, row.Style.Width(row.Text)+4) {
		chips := body.CutRight(width, 12).Off(0, (pitch-ChipHeight)/2)
		p.Chips(&chips, row.Chips)
		p.Text(&body, row.Text, row.Style, leading)
		Beside(area, chips)
	} else if p.Text(&body, row.Text, row.Style, leading); width > 0 {
		Skip(&body, 3)
		p.Chips(&body, row.Chips)
	}
	Beside(area, body)
}
