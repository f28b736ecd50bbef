// Package library lists the games that have been played or opened, to watch again.
package library

import (
	"fmt"
	"time"

	"throne/internal/modes"
	"throne/internal/save"
	"throne/internal/sound"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
)

const perPage = 14

// Screen is the library.
type Screen struct {
	env   *ui.Env
	all   save.Library
	shown []save.Replay
	page  int

	header            ui.Header
	paste, favourites ui.Button
	rows              [perPage]row
	pager             ui.Picker
	controls          ui.Group

	view         ui.View
	panel, empty geom.Rect
}

// row is one replay, and what can be done with it.
type row struct {
	save.Replay
	when, about        string
	open, star, remove ui.Button
}

var (
	noReplays = ui.Paragraph{Style: ui.Prose.At(15).Centered(),
		Text: "Your latest 500 games are kept here, and all that you star. To watch somebody else’s, paste its code or drop its file on this window."}
	noFavourites = ui.Paragraph{Style: noReplays.Style, Text: "Star a replay, and it is kept for good."}
)

// New returns the library.
func New(env *ui.Env, back func(), open func(save.Replay)) *Screen {
	s := &Screen{env: env, header: ui.NewHeader(env, "Replays", "film", back)}
	s.header.Bare = true
	s.paste = ui.NewButton("Paste a code", env.OpenClipboard).With("paste")
	s.paste.Kind, s.paste.Style = ui.Primary, ui.Title.At(16)
	s.favourites = ui.NewButton("Favourites", func() {
		s.favourites.Selected, s.page = !s.favourites.Selected, 0
		s.list()
	}).With("star")
	s.controls.Add(&s.paste.Control, &s.favourites.Control)
	for i := range s.rows {
		r := &s.rows[i]
		r.open = ui.NewButton(fmt.Sprint("Replay ", i+1), func() { open(r.Whole()) })
		r.star = ui.IconButton(fmt.Sprint("Favourite ", i+1), "star", func() { env.Archive.Star(r.Replay, !r.Favourite) })
		r.remove = ui.IconButton(fmt.Sprint("Delete ", i+1), "close", func() {
			replay := r.Replay
			env.Ask("Delete this replay?", replay.Title+" will be gone from your library.", "Delete", func() { env.Archive.Remove(replay) })
		})
		r.star.Kind, r.remove.Kind = ui.Quiet, ui.Quiet
		s.controls.Add(&r.open.Control, &r.star.Control, &r.remove.Control)
	}
	s.pager = ui.NewPicker("Page", func() string { return ui.Textf("Page %d of %d", s.page+1, s.pages()) }, func(by int) {
		s.page = ui.Cycle(s.page, by, s.pages())
		s.list()
	})
	s.pager.Join(&s.controls)
	s.header.Join(&s.controls)
	return s
}

func (s *Screen) pages() int { return max(1, (len(s.shown)+perPage-1)/perPage) }

func (s *Screen) list() {
	s.all, s.shown = s.env.Archive.Library(), nil
	for _, r := range s.all {
		if r.Favourite || !s.favourites.Selected {
			s.shown = append(s.shown, r)
		}
	}
	s.page = min(s.page, s.pages()-1)
	for i := range s.rows {
		r, n := &s.rows[i], s.page*perPage+i
		hidden := n >= len(s.shown)
		if r.open.Hidden, r.star.Hidden, r.remove.Hidden = hidden, hidden, hidden; hidden {
			continue
		}
		r.Replay = s.shown[n]
		r.when = time.Unix(r.At, 0).Format("2 Jan, 15:04")
		r.about = r.when + " · " + r.Occasion
	}
}

// Enter implements [ui.Screen].
func (s *Screen) Enter() {
	s.env.Sound.SetMusic(sound.HallMusic)
	s.env.Archive.Refresh()
	s.list()
}

// Update implements [ui.Screen].
func (s *Screen) Update(in *ui.Input) {
	s.controls.Update(in)
	if now := s.env.Archive.Library(); len(now) != len(s.all) || len(now) > 0 && &now[0] != &s.all[0] {
		s.list()
	}
}

// Layout implements [ui.Screen].
func (s *Screen) Layout(v ui.View) ui.View {
	area := s.header.Layout(v)
	area.CutTop(14, 0)
	tools := area.CutTop(48, 14)
	tools.W = min(tools.W, 420)
	s.paste.Rect, s.favourites.Rect = tools.Column(0, 2, 8), tools.Column(1, 2, 8)
	ui.Abridge(&s.paste, &s.favourites)
	s.panel = ui.Section(&area, func(body *geom.Rect) {
		count, columns, height := min(perPage, len(s.shown)-s.page*perPage), 1, 54.0
		if s.empty = (geom.Rect{}); count == 0 {
			s.empty = body.CutTop(s.note().Height(min(body.W, 480))+60, 0).Inset(max(0, body.W-480)/2, 30)
		}
		if v.Form == ui.Wide {
			columns = 2
		} else if v.Narrow() {
			height += ui.Target
		}
		for first := 0; first < count; first += columns {
			line := body.CutTop(height, 6)
			for i := first; i < min(count, first+columns); i++ {
				s.rows[i].place(line.Column(i-first, columns, 20))
			}
		}
		var pager geom.Rect
		if s.pages() > 1 {
			pager = body.CutTop(ui.Target, 2).Inset(max(0, body.W-260)/2, 0)
		}
		s.pager.Place(pager)
	})
	s.view = v.Through(area.Y)
	return s.view
}

func (r *row) place(cell geom.Rect) {
	tools := &cell
	if cell.H > 2*ui.Target {
		tools = new(cell.CutBottom(ui.Target, 0))
	}
	r.remove.Rect, r.star.Rect = tools.CutRight(ui.Target, 0), tools.CutRight(ui.Target, 2)
	r.open.Rect = cell
}

func (s *Screen) note() *ui.Paragraph {
	if s.favourites.Selected {
		return &noFavourites
	}
	return &noReplays
}

// Controls implements [ui.Screen].
func (s *Screen) Controls() *ui.Group { return &s.controls }

// Busy implements [ui.Screen].
func (*Screen) Busy() bool { return false }

// Draw implements [ui.Screen].
func (s *Screen) Draw(c *paint.Canvas, _ ui.Time) {
	ui.Table(c, s.view.Bounds, s.view.Bounds.Center())
	s.paste.Draw(c)
	s.favourites.Draw(c)
	ui.TitledPanel(c, s.panel, "Library", "Newest first")
	if !s.empty.Empty() {
		s.note().Draw(c, s.empty)
	}
	for i := range s.rows {
		s.rows[i].draw(c, s.env.Session.Settings().Graph == save.WholeGraph)
	}
	s.pager.Draw(c)
	s.header.Draw(c)
}

func (r *row) draw(c *paint.Canvas, withResult bool) {
	r.open.DrawWith(c, func(c *paint.Canvas, face geom.Rect, _ paint.Color) {
		if icon := modes.Find(r.Mode).Icon; icon != "" && face.W > 260 {
			ui.Icon(c, icon, face.CutLeft(36, 0).Center().Off(5, 0), 22, ui.BrassLight)
		}
		face = face.Inset(10, 0)
		c.Text(r.Title, face.At(0, 0.5).Off(0, -9), ui.Title.At(15).Tracked(0.02).Elide(face.W))
		const gap = 12
		note, about := ui.Caption.At(14), r.about
		if withResult && note.Width(about)+gap+note.Width(r.Result) > face.W {
			about = r.when // the result tells rows apart better than the occasion
		}
		used := c.Text(about, face.At(0, 0.5).Off(0, 11), note.Elide(face.W))
		if withResult {
			c.Text(r.Result, face.At(1, 0.5).Off(0, 11), note.In(ui.Cream).Right().Elide(face.W-used-gap))
		}
	})
	r.star.DrawWith(c, func(c *paint.Canvas, face geom.Rect, ink paint.Color) {
		if r.Favourite {
			ui.Icon(c, "star-full", face.Center(), 24, ui.BrassLight)
		} else {
			ui.Icon(c, "star", face.Center(), 24, ink)
		}
	})
	r.remove.Draw(c)
}
