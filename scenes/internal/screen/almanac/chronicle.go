package almanac

import (
	"throne/game/save"
	"throne/internal/chronicle"
	"throne/scenes/internal/folio"
	"throne/scenes/internal/geom"
	"throne/scenes/internal/paint"
	"throne/scenes/internal/ui"
)

// Chronicle shows the player's records and deeds, and the looks that those have earned.
type Chronicle struct {
	*folio.Screen
	env *ui.Env
}

// NewChronicle returns the page.
func NewChronicle(env *ui.Env, back func()) *Chronicle {
	s := &Chronicle{env: env}
	s.Screen = folio.New(env, "Chronicle", "book", back, s.compose)
	return s
}

// Enter implements [ui.Screen].
func (s *Chronicle) Enter() {
	s.Screen.Enter()
	if done, _ := chronicle.Done(s.env.Session.Saved()); done != s.env.Session.Saved().Chronicle.Seen {
		s.amend(func(c *save.Chronicle) { c.Seen = done })
	}
}

func (s *Chronicle) amend(edit func(*save.Chronicle)) {
	s.env.Session.Amend(func(p *save.Profile) { edit(&p.Chronicle) }, func(error) { s.Refresh() })
}

func (s *Chronicle) compose(page *folio.Page) {
	saved := s.env.Session.Saved()
	done, all := chronicle.Done(saved)
	top := page.Panel(folio.Across, ui.Textf("%d of %d deeds", done, all), "")
	top.Picture(14, func(c *paint.Canvas, r geom.Rect, _ ui.Time) { ui.Meter(c, r, float64(done)/float64(all), all) })
	top.Aside("Deeds earn cloths and card backs for the Phalanx table, and never anything that changes a game.")
	for i, chapter := range chronicle.Chapters {
		side := folio.Left + folio.Side(i%2)
		if side == folio.Left && i == len(chronicle.Chapters)-1 { // it has none to stand beside
			side = folio.Across
		}
		p := page.Panel(side, chapter.Title, "")
		var figures []folio.Figure
		for _, r := range chapter.Records {
			figures = append(figures, folio.Figure{Label: r.Label, Value: ui.Textf("%d", r.Of(saved))})
		}
		p.Figures(figures...)
		for _, deed := range chapter.Deeds {
			row, icon, ink := folio.Row{Title: deed.Title, Detail: deed.Task, Lit: deed.Done(saved)}, chapter.Icon, ui.BrassDark
			if row.Lit {
				icon, ink = "star-full", ui.BrassLight
			} else if deed.Goal > 1 {
				row.Figure = ui.Textf("%d/%d", deed.Of(saved), deed.Goal)
			}
			row.Sign = func(c *paint.Canvas, at geom.Vec) { ui.Icon(c, icon, at, 26, ink) }
			p.Row(row)
		}
	}
	s.composeLooks(page.Panel(folio.Left, "Table cloth", ""), chronicle.Felts, done, func(c *save.Chronicle) *string { return &c.Felt })
	s.composeLooks(page.Panel(folio.Right, "Card backs", ""), chronicle.Backs, done, func(c *save.Chronicle) *string { return &c.Back })
}

func (s *Chronicle) composeLooks(p *folio.Panel, looks []chronicle.Look, done int, slot func(*save.Chronicle) *string) {
	saved := s.env.Session.Saved()
	worn := chronicle.Worn(saved, looks, *slot(&saved.Chronicle))
	for _, look := range looks {
		row := folio.Row{Title: look.Name, Detail: "On the Phalanx table", Lit: look == worn, Sign: func(c *paint.Canvas, at geom.Vec) {
			c.Disc(at, 15, ui.Brass)
			c.Disc(at, 13, paint.Hex(look.RGB).Bright(1.3).Down(paint.Hex(look.RGB).Bright(0.7)))
		}}
		if look.Deeds > done {
			row.Detail = ui.Textf("Deeds to go: %d", look.Deeds-done)
		} else if look != worn {
			use := func() { s.amend(func(c *save.Chronicle) { *slot(c) = look.Name }) }
			row.Detail, row.Actions = "Earned", []folio.Action{{Label: "Use", Name: "Use " + look.Name, Do: use}}
		}
		p.Row(row)
	}
}
