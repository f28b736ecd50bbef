package page

import (
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
)

// Text cuts a paragraph, and a gap after it, from the top of area.
func (f *Form) Text(area *geom.Rect, style paint.Style, text string, gap float64) {
	if text != "" {
		p := f.Paragraph(style, text)
		r := area.CutTop(p.Height(area.W-8), gap).Inset(4, 0)
		f.Paint(func(c *paint.Canvas, _ ui.Time) { p.Draw(c, r) })
	}
}

// Empty cuts a note that stands in for a list with nothing in it.
func (f *Form) Empty(area *geom.Rect, text string) {
	note := f.Paragraph(ui.Prose.At(15).Centered(), text)
	r := area.CutTop(note.Height(min(area.W, 480))+60, 0).Inset(max(0, area.W-480)/2, 30)
	f.Paint(func(c *paint.Canvas, _ ui.Time) { note.Draw(c, r) })
}

// Label adds one line, with its middle at a point.
func (f *Form) Label(text string, at geom.Vec, style paint.Style) {
	f.Paint(func(c *paint.Canvas, _ ui.Time) { c.Text(text, at, style) })
}

// Lines cuts wrapped text that has no margin, with leading as a multiple of its size.
func (f *Form) Lines(area *geom.Rect, text string, style paint.Style, leading float64) {
	if text == "" {
		return
	}
	lines := f.Paragraph(style, text).Lines(area.W)
	pitch := leading * style.Size
	first := area.CutTop(pitch*float64(len(lines)), 0).At(style.Anchor, 0).Off(0, pitch/2)
	f.Paint(func(c *paint.Canvas, _ ui.Time) { c.Lines(lines, first, pitch, style) })
}
