// Package library lists the games that have been played or opened, to watch again.
package library

import (
	"slices"
	"time"

	"throne/internal/modes"
	"throne/internal/save"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/nav"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
)

const perPage = 14

// Screen is the library.
type Screen struct {
	*page.Page
	favourites bool // only they are listed
	at         int  // the page of the list
}

var noReplays = "Your latest 500 games are kept here, and all that you star. To watch somebody else’s, paste its code or drop its file on this window."

// Open returns the library.
func Open(app *nav.App) ui.Screen {
	s := new(Screen)
	s.Page = page.New(app.Env, "Replays", "film", app.Stack.Pop, s.describe)
	s.Header.Bare = true
	s.Backdrop = page.ScrollingTable
	return s
}

// Enter implements [ui.Screen].
func (s *Screen) Enter() {
	s.Page.Enter()
	s.Env.Archive.Refresh()
}

func (s *Screen) describe(area geom.Rect) ui.View {
	area.CutTop(14, 0)
	tools := area.CutTop(48, 14)
	tools.W = min(tools.W, 420)
	paste := s.Primary("Paste a code", tools.Column(0, 2, 8), s.Env.OpenClipboard)
	paste.Icon = "paste"
	paste.Style = ui.Title.At(16)
	favourites := s.Add(ui.NewButton("Favourites", s.toggleFavourites).With("star"), tools.Column(1, 2, 8))
	favourites.Selected = s.favourites
	ui.Abridge(paste, favourites)
	s.Section(&area, "Library", "Newest first", s.addList)
	return s.View.Through(area.Y)
}

func (s *Screen) toggleFavourites() {
	s.favourites = !s.favourites
	s.at = 0
}

func (s *Screen) addList(body *geom.Rect) {
	replays := s.Env.Archive.Library()
	note := noReplays
	if s.favourites {
		replays = slices.DeleteFunc(slices.Clone(replays), func(r save.Replay) bool { return !r.Favourite })
		note = "Star a replay, and it is kept for good."
	}
	if len(replays) == 0 {
		s.Empty(body, note)
	}
	columns := 1
	height := 54.0
	if s.View.Form == ui.Wide {
		columns = 2
	} else if s.View.Narrow() {
		height += ui.Target
	}
	pager := page.NewPager(&s.at, len(replays), perPage)
	var line geom.Rect
	for i := range pager.Count {
		if i%columns == 0 {
			line = body.CutTop(height, 6)
		}
		s.addRow(line.Column(i%columns, columns, 20), i+1, replays[pager.First+i])
	}
	s.Vacancy(deleteName(pager.Count + 1))
	if pager.Pages > 1 {
		r := body.CutTop(ui.Target, 2).Inset(max(0, body.W-260)/2, 0)
		s.Stepper("Page", r, pager.Words("Page %d of %d"), pager.Step)
	}
}

func deleteName(n int) string { return ui.Textf("Delete %d", n) }

func (s *Screen) addRow(cell geom.Rect, n int, r save.Replay) {
	tools := &cell
	if cell.H > 2*ui.Target {
		tools = new(cell.CutBottom(ui.Target, 0))
	}
	remove := tools.CutRight(ui.Target, 0)
	star := tools.CutRight(ui.Target, 2)
	s.Tile(ui.Textf("Replay %d", n), cell, func() { s.Env.Receive("", []byte(r.Whole().Text)) }, s.face(r))
	s.Tile(ui.Textf("Favourite %d", n), star, func() { s.Env.Archive.Star(r, !r.Favourite) }, func(c *paint.Canvas, face geom.Rect, ink paint.Color) {
		if r.Favourite {
			ui.Icon(c, "star-full", face.Center(), 24, ui.BrassLight)
		} else {
			ui.Icon(c, "star", face.Center(), 24, ink)
		}
	}).Kind = ui.Quiet
	s.IconButton(deleteName(n), "close", remove, func() {
		s.Env.Ask("Delete this replay?", r.Title+" will be gone from your library.", "Delete", func() { s.Env.Archive.Remove(r) })
	})
}

// face returns what draws a replay on its button.
func (s *Screen) face(r save.Replay) func(*paint.Canvas, geom.Rect, paint.Color) {
	withResult := s.Env.Session.Settings().Graph == save.WholeGraph
	icon := modes.Find(r.Mode).Icon
	when := time.Unix(r.At, 0).Format("2 Jan, 15:04")
	whenAndWhy := when + " · " + r.Occasion
	return func(c *paint.Canvas, face geom.Rect, _ paint.Color) {
		if icon != "" && face.W > 260 {
			ui.Icon(c, icon, face.CutLeft(36, 0).Center().Off(5, 0), 22, ui.BrassLight)
		}
		face = face.Inset(10, 0)
		c.Text(r.Title, face.At(0, 0.5).Off(0, -9), ui.Title.At(15).Tracked(0.02).Elide(face.W))
		const gap = 12
		note := ui.Caption.At(14)
		about := whenAndWhy
		if withResult && note.Width(about)+gap+note.Width(r.Result) > face.W {
			about = when // the result tells rows apart better than the occasion
		}
		used := c.Text(about, face.At(0, 0.5).Off(0, 11), note.Elide(face.W))
		if withResult {
			c.Text(r.Result, face.At(1, 0.5).Off(0, 11), note.In(ui.Cream).Right().Elide(face.W-used-gap))
		}
	}
}
