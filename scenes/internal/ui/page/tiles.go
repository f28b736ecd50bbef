package page

import (
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
)

// widestTiled is the width to which a page with tiles may spread.
const widestTiled = 1180

// tiles returns the run of tiles that panels begins with.
func tiles(panels []*Panel) []*Panel {
	for i, p := range panels {
		if p.side != Tiled {
			return panels[:i]
		}
	}
	return panels
}

// tile places a run of tiles at the top of area, in full rows.
func (s *Panels) tile(area *geom.Rect, run []*Panel) {
	const between = 12
	abreast := len(run)
	for abreast > 1 && (len(run)%abreast != 0 || area.Column(0, abreast, between).W < s.LeastTile) {
		abreast--
	}
	for ; len(run) > 0; run = run[abreast:] {
		var end float64
		for i, t := range run[:abreast] {
			column := area.Column(i, abreast, between)
			t.rect = ui.Section(&column, t.place)
			end = max(end, t.rect.Bottom())
		}
		for _, t := range run[:abreast] {
			t.stretchTo(end)
		}
		area.CutTop(end-area.Y, between)
	}
}

// stretchTo lengthens a panel, and keeps its last block at its foot.
func (p *Panel) stretchTo(end float64) {
	last, body := &p.blocks[len(p.blocks)-1], ui.PanelBody(p.rect)
	body.Y = last.rect.Y + end - p.rect.Bottom()
	p.rect.H, last.rect = end-p.rect.Y, last.place(&body)
}

// Grid adds n pictures of one size, in rows that fill from the left.
func (p *Panel) Grid(n int, width, height float64, draw func(c *paint.Canvas, i int, r geom.Rect)) {
	across := func(r geom.Rect) int { return max(1, int(r.W/width)) }
	p.blocks = append(p.blocks, block{
		place: func(body *geom.Rect) geom.Rect {
			rows := (n + across(*body) - 1) / across(*body)
			return body.CutTop(float64(rows)*height, 0)
		},
		draw: func(c *paint.Canvas, r geom.Rect, _ ui.Time) {
			for i := range n {
				draw(c, i, geom.R(r.X+float64(i%across(r))*width, r.Y+float64(i/across(r))*height, width, height))
			}
		},
	})
}

// Choice adds a set of small buttons, of which one is Selected.
func (p *Panel) Choice(actions ...Action) {
	buttons := make([]*ui.Button, len(actions))
	for i, a := range actions {
		buttons[i] = p.owner.button(a)
	}
	p.blocks = append(p.blocks, block{
		place: func(body *geom.Rect) geom.Rect {
			top := *body
			body.CutTop(4, 0)
			ui.Tile(body, len(buttons), 66, 54, 6, func(i int, cell geom.Rect) {
				b := buttons[i]
				b.Rect, b.Stacked, b.Style = cell, cell.W < 170, ui.Title.At(15)
				if b.Stacked {
					b.Style = ui.Label.At(12).Tracked(0)
				}
			})
			return top.CutTop(body.Y-top.Y, 0)
		},
		draw: func(c *paint.Canvas, _ geom.Rect, _ ui.Time) {
			for _, b := range buttons {
				b.Draw(c)
			}
		},
	})
}

// Emblem is a small picture that explains itself when it is pointed at.
type Emblem struct {
	Tip  ui.Tip
	Draw func(c *paint.Canvas, r geom.Rect)

	control *ui.Control
}

// Emblems adds as many rows of emblems as they need.
func (p *Panel) Emblems(emblems ...*Emblem) {
	form := p.owner.form
	for _, e := range emblems {
		e.control = &form.Control(p.title+" "+e.Tip.Title, geom.Rect{}, nil).Control
	}
	form.tips = append(form.tips, emblems...)
	p.blocks = append(p.blocks, block{
		place: func(body *geom.Rect) geom.Rect {
			top := *body
			ui.Tile(body, len(emblems), ui.Target, ui.Target+2, 2, func(i int, cell geom.Rect) { emblems[i].control.Rect = cell })
			body.CutTop(4, 0)
			return top.CutTop(body.Y-top.Y, 0)
		},
		draw: func(c *paint.Canvas, _ geom.Rect, _ ui.Time) {
			for _, e := range emblems {
				r := geom.Around(e.control.Rect.Center(), ui.Target, ui.Target)
				e.Draw(c, r)
				if e.control.Lit() {
					ui.FocusRing(c, r, 7)
				}
			}
		},
	})
}

func (f *Form) drawTip(c *paint.Canvas, window geom.Rect) {
	for _, e := range f.tips {
		if f.Group.Pointed() == e.control {
			e.Tip.Draw(c, e.control.Rect, window)
		}
	}
}
