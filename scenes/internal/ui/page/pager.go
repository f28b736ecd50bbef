package page

import (
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/ui"
)

// Pager shows a long list a part at a time.
type Pager struct {
	// First and Count are the items on show.
	First, Count int
	Pages        int

	at *int
}

// NewPager returns the pager of a list. at is the page on show, which it keeps in range.
func NewPager(at *int, items, perPage int) Pager {
	pages := max(1, (items+perPage-1)/perPage)
	*at = min(*at, pages-1)
	first := *at * perPage
	return Pager{First: first, Count: min(perPage, items-first), Pages: pages, at: at}
}

// Words formats the number of the page on show and the number of pages.
func (p Pager) Words(format string) string { return ui.Textf(format, *p.at+1, p.Pages) }

// Step turns the page.
func (p Pager) Step(by int) { *p.at = ui.Cycle(*p.at, by, p.Pages) }

// Vacancy keeps the place of a control that may just have gone, so that its focus
// moves on from here and not from the top of the page.
func (f *Form) Vacancy(name string) { f.Control(name, geom.Rect{}, nil) }
