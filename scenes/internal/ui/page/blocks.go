package page

import (
	"cmp"
	"math"

	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/sim/rating"
)

const blockGap = 8

// Picture adds a strip of a height that its owner draws.
func (p *Panel) Picture(height float64, draw func(c *paint.Canvas, r geom.Rect, t ui.Time)) {
	p.blocks = append(p.blocks, block{place: func(body *geom.Rect) geom.Rect { return body.CutTop(height, blockGap) }, draw: draw})
}

// Prose adds a paragraph.
func (p *Panel) Prose(text string) { p.Styled(text, ui.Prose.At(15).In(ui.Cream)) }

// Aside adds a paragraph of less weight.
func (p *Panel) Aside(text string) { p.Styled(text, ui.Caption.At(15)) }

// Styled adds a paragraph in a style. An empty one takes no room.
func (p *Panel) Styled(text string, style paint.Style) {
	if text == "" {
		return
	}
	words := p.owner.form.Paragraph(style, text)
	p.blocks = append(p.blocks, block{
		place: func(body *geom.Rect) geom.Rect { return body.CutTop(words.Height(body.W-8), blockGap).Inset(4, 0) },
		draw:  func(c *paint.Canvas, r geom.Rect, _ ui.Time) { words.Draw(c, r) },
	})
}

// Code adds a code to be read out or copied down.
func (p *Panel) Code(code string) {
	p.Styled(code, ui.Counter.At(28).Tracked(0.06).In(ui.BrassLight).Centered())
}

// Figure is a number and what it counts.
type Figure struct{ Label, Value string }

// Rating returns a rating as a player reads it, without allocating.
func Rating(r rating.Rating) [3]Figure {
	label := "Rating"
	if r.Provisional() {
		label = "Early rating"
	}
	whole := func(x float64) string { return ui.Textf("%d", int(math.Round(x))) }
	return [...]Figure{{label, whole(r.Value)}, {"Give or take", ui.Textf("±%d", int(math.Round(2*r.Deviation)))}, {"Matches", ui.Textf("%d", r.Games)}}
}

// FiguresHeight is the room that DrawFigures takes.
const FiguresHeight = 64

// DrawFigures draws figures side by side in a well.
func DrawFigures(c *paint.Canvas, r geom.Rect, figures ...Figure) {
	ui.Well(c, r)
	for i, f := range figures {
		box := r.Column(i, len(figures), 0)
		c.Text(f.Value, box.Center().Off(0, -9), ui.Number.At(26).Centered().Fit(box.W-6))
		c.Text(f.Label, box.Center().Off(0, 17), ui.Caption.At(14).Centered().Fit(box.W-4))
	}
}

// Figures adds a row of figures.
func (p *Panel) Figures(figures ...Figure) {
	p.Picture(FiguresHeight, func(c *paint.Canvas, r geom.Rect, _ ui.Time) { DrawFigures(c, r, figures...) })
}

// Action describes a button. One with nothing to do is shown disabled.
type Action struct {
	Label, Icon string
	Do          func()
	// Name tells it from others with the same label.
	Name string
	// Main makes it gold, and gives it the focus.
	Main bool
	// Selected marks the current one of a set.
	Selected bool
	// Count is shown on its corner.
	Count int
}

func (s *Panels) button(a Action) *ui.Button {
	b := s.form.Control(cmp.Or(a.Name, a.Label), geom.Rect{}, a.Do)
	b.Label, b.Icon, b.Disabled = a.Label, a.Icon, a.Do == nil
	b.Style, b.Selected = ui.Title.At(15).Tracked(0.02), a.Selected
	if a.Main {
		b.Kind = ui.Primary
		b.Style.Size = 17
		if s.main == nil && !b.Disabled {
			s.main = &b.Control
		}
	}
	return b
}

// Buttons adds as many rows of buttons as their labels need.
func (p *Panel) Buttons(actions ...Action) {
	buttons, least := make([]*ui.Button, len(actions)), 0.0
	for i, a := range actions {
		buttons[i] = p.owner.button(a)
		least = max(least, buttons[i].Style.At(14).Width(a.Label)+50)
	}
	p.blocks = append(p.blocks, block{
		place: func(body *geom.Rect) geom.Rect {
			top := *body
			body.CutTop(4, 0)
			ui.Tile(body, len(buttons), least, 50, 6, func(i int, cell geom.Rect) { buttons[i].Rect = cell })
			last := &buttons[len(buttons)-1].Rect
			last.W = top.Right() - last.X
			return top.CutTop(body.Y-top.Y, 0)
		},
		draw: func(c *paint.Canvas, _ geom.Rect, _ ui.Time) {
			for i, b := range buttons {
				b.Draw(c)
				if actions[i].Count > 0 {
					ui.Badge(c, b.Rect.Inset(6, 6), int32(actions[i].Count))
				}
			}
		},
	})
}

// Row is a line of a list. Its title may be of any length.
type Row struct {
	// Lead is a place, and Sign draws a small emblem about a point.
	Lead                  string
	Sign                  func(c *paint.Canvas, at geom.Vec)
	Title, Detail, Figure string
	// Lit marks the player's own row, or one that is new.
	Lit     bool
	Actions []Action
}

const rowHeight, rowButton = 50, 104

// Row adds a line of a list.
func (p *Panel) Row(row Row) {
	buttons := make([]*ui.Button, len(row.Actions))
	for i, a := range row.Actions {
		buttons[i] = p.owner.button(a)
		buttons[i].Style.Size = 15
	}
	var words geom.Rect
	place := func(body *geom.Rect) geom.Rect {
		top, n := *body, float64(len(buttons))
		words = body.CutTop(rowHeight, 2)
		strip := geom.Rect{}
		if n > 0 && words.W-n*rowButton >= 230 {
			strip = words.CutRight(n*rowButton, 4).Inset(0, 2)
		} else if n > 0 {
			strip = body.CutTop(ui.Target+2, blockGap)
		}
		for i, b := range buttons {
			b.Rect = strip.Column(i, len(buttons), 4)
		}
		return top.CutTop(body.Y-top.Y, 0)
	}
	p.blocks = append(p.blocks, block{place: place, draw: func(c *paint.Canvas, _ geom.Rect, _ ui.Time) {
		row.draw(c, words)
		for _, b := range buttons {
			b.Draw(c)
		}
	}})
}

func (row *Row) draw(c *paint.Canvas, r geom.Rect) {
	if row.Lit {
		ui.Highlight(c, r.Inset(0, 1), ui.BrassMid)
	} else {
		c.Plate(r.Inset(0, 1), 6, ui.Ink.Fade(0.28).Flat())
	}
	r = r.Inset(8, 0)
	if row.Lead != "" {
		c.Text(row.Lead, r.CutLeft(26, 8).At(1, 0.5), ui.Number.At(17).In(ui.Muted).Right())
	}
	if row.Sign != nil && r.W > 180 {
		row.Sign(c, r.CutLeft(30, 8).Center())
	}
	if row.Figure != "" {
		r.W -= c.Text(row.Figure, r.At(1, 0.5), ui.Number.At(20).Right()) + 8
	}
	c.Text(row.Title, r.At(0, 0.5).Off(0, -9), ui.Title.At(15).Tracked(0.02).Elide(r.W))
	c.Text(row.Detail, r.At(0, 0.5).Off(0, 11), ui.Caption.Elide(r.W))
}
