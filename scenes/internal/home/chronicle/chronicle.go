// Package chronicle is the page of a player's records and deeds.
package chronicle

import (
	"fmt"
	"slices"

	"throne/internal/chronicle"
	"throne/internal/modes"
	"throne/internal/save"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/nav"
	"throne/scenes/internal/phalanx/cards"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
)

// Screen shows the player's records and deeds, and the looks that those have earned.
type Screen struct {
	*page.Page
	app *nav.App
}

// Open returns the page.
func Open(app *nav.App) ui.Screen {
	s := &Screen{app: app}
	s.Page = page.NewPanels(app.Env, "Chronicle", "book", app.Stack.Pop, s.compose)
	return s
}

// Enter implements [ui.Screen].
func (s *Screen) Enter() {
	s.Page.Enter()
	if done, _ := modes.DeedsDone(s.app.Session.Saved()); done != s.app.Session.Saved().Chronicle.Seen {
		s.amend(func(c *save.Chronicle) { c.Seen = done })
	}
}

func (s *Screen) amend(edit func(*save.Chronicle)) {
	s.app.Session.Amend(func(p *save.Profile) { edit(&p.Chronicle) }, func(error) { s.Refresh() })
}

func (s *Screen) compose(panels *page.Panels) {
	saved := s.app.Session.Saved()
	done, all := modes.DeedsDone(saved)
	top := panels.Panel(page.Across, ui.Textf("%d of %d deeds", done, all), "")
	top.Picture(14, func(c *paint.Canvas, r geom.Rect, _ ui.Time) { ui.Meter(c, r, float64(done)/float64(all), all) })
	top.Aside("Deeds earn cloths and card backs for the Phalanx table, and never anything that changes a game." + nextLook(done))
	chapters := modes.Chapters()
	for i, chapter := range chapters {
		side := page.Left + page.Side(i%2)
		if side == page.Left && i == len(chapters)-1 { // it has none to stand beside
			side = page.Across
		}
		p := panels.Panel(side, chapter.Title, "")
		if i < len(s.app.Modes) {
			p.Picture(110, s.app.Modes[i].Banner(s.app, 0))
		}
		var figures []page.Figure
		for _, r := range chapter.Records {
			figures = append(figures, page.Figure{Label: r.Label, Value: ui.Textf("%d", r.Of(saved))})
		}
		p.Figures(figures...)
		for _, deed := range chapter.Deeds {
			row := page.Row{Title: deed.Title, Detail: deed.Task, Lit: deed.Done(saved)}
			if !row.Lit && deed.Goal > 1 {
				row.Figure = ui.Textf("%d/%d", deed.Of(saved), deed.Goal)
			}
			row.Sign = medal(chapter.Icon, float64(deed.Of(saved))/float64(deed.Goal))
			p.Row(row)
		}
	}
	s.composeLooks(panels.Panel(page.Left, "Table cloth", ""), chronicle.Felts, done, drawCloth, func(c *save.Chronicle) *string { return &c.Felt })
	s.composeLooks(panels.Panel(page.Right, "Card backs", ""), chronicle.Backs, done, drawBack, func(c *save.Chronicle) *string { return &c.Back })
}

func (s *Screen) composeLooks(p *page.Panel, looks []chronicle.Look, done int, swatch func(*paint.Canvas, geom.Vec, uint32), slot func(*save.Chronicle) *string) {
	saved := s.app.Session.Saved()
	worn := chronicle.Worn(looks, *slot(&saved.Chronicle), done)
	for _, look := range looks {
		row := page.Row{Title: look.Name, Detail: "On the Phalanx table", Lit: look == worn, Sign: func(c *paint.Canvas, at geom.Vec) {
			swatch(c, at, look.RGB)
		}}
		if look.Deeds > done {
			row.Detail = ui.Textf("Deeds to go: %d", look.Deeds-done)
		} else if look != worn {
			use := func() { s.amend(func(c *save.Chronicle) { *slot(c) = look.ID }) }
			row.Detail, row.Actions = "Earned", []page.Action{{Label: "Use", Name: "Use " + look.Name, Do: use}}
		}
		p.Row(row)
	}
}

// nextLook says what the player will earn next, if there is anything left.
func nextLook(done int) string {
	left := slices.DeleteFunc(slices.Concat(chronicle.Felts, chronicle.Backs), func(l chronicle.Look) bool { return l.Deeds <= done })
	if len(left) == 0 {
		return ""
	}
	next := slices.MinFunc(left, func(a, b chronicle.Look) int { return a.Deeds - b.Deeds })
	return fmt.Sprintf(" Next is %s, at %d.", next.Name, next.Deeds)
}

// medal returns what draws a deed: a ring that fills as it is done, and then a gold coin.
func medal(icon string, share float64) func(*paint.Canvas, geom.Vec) {
	return func(c *paint.Canvas, at geom.Vec) {
		c.Disc(at, 18, ui.Ink.Flat())
		if share >= 1 {
			c.Disc(at, 17, ui.Gold)
			c.Ring(at, 14, 1, ui.BrassDark.Fade(0.6).Flat())
			ui.Icon(c, icon, at, 20, ui.Umber)
			return
		}
		c.Ring(at, 16, 2, ui.BrassDark.Flat())
		if share > 0 {
			c.Arc(at, 16, 0, share, 2.5, ui.BrassLight.Flat())
		}
		ui.Icon(c, icon, at, 20, ui.Muted)
	}
}

func drawCloth(c *paint.Canvas, at geom.Vec, rgb uint32) {
	r := geom.Around(at, 32, 32)
	c.Plate(r, 5, paint.Hex(rgb).Bright(1.3).Down(paint.Hex(rgb).Bright(0.7)))
	c.Edge(r, 5, 1.5, ui.Brass)
}

func drawBack(c *paint.Canvas, at geom.Vec, rgb uint32) {
	c.Picture(cards.Back(rgb), at, 0.4, paint.White)
}
