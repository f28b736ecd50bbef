// Package menu is Reign's menu: the decks that can be played, and the
// dynasties that can be resumed.
package menu

import (
	"fmt"
	"slices"

	"throne/decks"
	"throne/internal/save"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
	"throne/scenes/internal/ui/titanium"
	"throne/sim/reign"
)

// Exits is where the menu leads.
type Exits struct {
	Rules func(*reign.Deck)
	// Begin founds a dynasty, in place of any that the deck has founded.
	Begin  func(*reign.Deck)
	Resume func(save.Dynasty, *reign.Reign)
}

// Screen is the menu.
type Screen struct {
	*page.Page
	exits Exits

	houses []house
	broken []decks.Own
}

// house is a deck, and what has been played from it.
type house struct {
	id string
	// deck is nil if only a saved dynasty is left of it.
	deck    *reign.Deck
	own     bool
	main    *line
	replays []*line
}

// line is a saved dynasty, and its latest reign or why that will not resume.
type line struct {
	dynasty save.Dynasty
	reign   *reign.Reign
	err     error
}

// New returns the menu.
func New(env *ui.Env, exits Exits) *Screen {
	s := &Screen{exits: exits}
	s.Page = titanium.NewPage(env, s.describe)
	return s
}

// Enter implements [ui.Screen].
func (s *Screen) Enter() {
	s.Page.Enter()
	s.gather()
	s.Focus("Begin " + s.houses[0].id)
	if played := s.Env.Session.Annals().Dynasties; len(played) > 0 {
		s.Focus(resumeName(played[len(played)-1]))
	}
}

func resumeName(d save.Dynasty) string {
	switch {
	case !d.Replay:
		return "Continue " + d.Founder()
	case d.Branch == 0:
		return "Replay " + d.Founder()
	default:
		return fmt.Sprintf("Replay %s %d", d.Founder(), d.Branch+1)
	}
}

func (s *Screen) gather() {
	s.houses, s.broken = nil, nil
	s.Refresh()
	for _, id := range decks.IDs() {
		s.houses = append(s.houses, house{id: id, deck: decks.BuiltIn(id)})
	}
	for _, own := range s.Env.Shelf.Own() {
		if own.Deck == nil {
			s.broken = append(s.broken, own)
		} else {
			s.houses = append(s.houses, house{id: own.Deck.ID, deck: own.Deck, own: true})
		}
	}
	for _, d := range s.Env.Session.Annals().Dynasties {
		i := slices.IndexFunc(s.houses, func(h house) bool { return h.id == d.Founder() })
		if i < 0 {
			i, s.houses = len(s.houses), append(s.houses, house{id: d.Founder(), own: true})
		}
		l := &line{dynasty: d}
		l.reign, l.err = s.Env.Shelf.Resume(d.Latest())
		if d.Replay {
			s.houses[i].replays = append(s.houses[i].replays, l)
		} else {
			s.houses[i].main = l
		}
	}
}

// Update implements [ui.Screen].
func (s *Screen) Update(in *ui.Input) {
	if s.Env.Shelf.Watch() {
		s.gather()
		return // the page's controls belong to the last gathering
	}
	s.Page.Update(in)
}

func (s *Screen) describe(area geom.Rect) ui.View {
	p := &s.Form
	v := s.View
	area = area.Inset(max(v.Margin(), (area.W-1232)/2), 0)
	area.CutTop(titanium.BarHeight, v.Margin())
	p.Lines(&area, "A reign is a deck of decisions", titanium.Micro, 1.4)
	p.Lines(&area, "Choose a ruler", titanium.Display.At(geom.Clamp(area.W*0.06, 34, 61)), 1.1)
	page.Skip(&area, 12)

	columns := min(4, max(1, int(area.W/260)))
	if columns == 3 {
		columns = 2 // the game's own four stand evenly
	}
	for houses := range slices.Chunk(s.houses, columns) {
		s.row(p, &area, houses, columns)
	}
	for _, own := range s.broken {
		problem(p, &area, "Cannot be played", own.FirstProblem())
	}
	for _, h := range s.houses {
		if h.deck != nil && len(h.deck.Warnings) > 0 {
			problem(p, &area, "Warning", h.deck.Warnings.Summary())
		}
	}
	if folder := s.Env.Shelf.Folder; folder != "" {
		p.Lines(&area, "Decks of your own appear here when you save them in "+folder, titanium.Aside.At(14), 1.4)
	}
	v = v.Through(area.Y + v.Margin())
	bar := titanium.TitleBar(p, v, s.Env.Stack.Pop)
	p.IconButton("Settings", "settings", bar.CutRight(titanium.Target, 0), s.Env.OpenSettings)
	p.IconButton("Rules", "book", bar.CutRight(titanium.Target, 0), func() { s.exits.Rules(s.houses[0].deck) })
	titanium.Masthead(p, bar)
	return v
}

func problem(p *page.Form, area *geom.Rect, label, text string) {
	p.Box(area, geom.V(16, 10), titanium.Panel, func(body *geom.Rect) {
		titanium.AddRow(p, body, titanium.Row{Label: label, Color: titanium.Gold, Indent: 140, Text: text, Style: titanium.Body.At(15)})
	})
	page.Skip(area, 8)
}

// row makes its houses all as tall as the tallest.
func (s *Screen) row(p *page.Form, area *geom.Rect, houses []house, columns int) {
	const gap, pad = 14, 18
	var tallest, actions float64
	width := area.Column(0, columns, gap).W - 2*pad
	for _, h := range houses {
		tallest = max(tallest, page.Measure(width, func(p *page.Form, body *geom.Rect) { portrait(p, body, h, columns > 2) }))
		actions = max(actions, page.Measure(width, func(p *page.Form, body *geom.Rect) { s.actions(p, body, h) }))
	}
	row := area.CutTop(tallest+actions+2*pad+12, gap)
	for i, h := range houses {
		card := row.Column(i, columns, gap)
		p.Paint(func(c *paint.Canvas, _ ui.Time) { titanium.Card(c, card) })
		body := card.Inset(pad, pad)
		portrait(p, &body, h, columns > 2)
		body.Y = card.Bottom() - pad - page.Measure(width, func(p *page.Form, body *geom.Rect) { s.actions(p, body, h) })
		s.actions(p, &body, h)
	}
}

func portrait(p *page.Form, body *geom.Rect, h house, upright bool) {
	if h.deck == nil {
		p.Lines(body, h.id, titanium.Heading.At(31), 1.1)
		p.Lines(body, "Its file has gone, but the saved reign has its own copy.", titanium.Aside, 1.4)
		return
	}
	words, frame := *body, *body
	if upright {
		frame = words.CutTop(132, 16)
	} else {
		frame = words.CutRight(min(84, body.W/3.4), 8)
		frame.H = frame.W
	}
	p.Paint(func(c *paint.Canvas, _ ui.Time) { titanium.Picture(c, h.deck.Picture, frame.Center(), frame.H) })
	first, last := h.deck.Years()
	years := fmt.Sprintf("%d to %d", first, last)
	if h.deck.Counterfactual {
		years += " · Counterfactual"
	} else if h.own {
		years += " · Your deck"
	}
	p.Lines(&words, years, titanium.Micro, 1.4)
	p.Lines(&words, h.deck.Title, titanium.Heading.At(31), 1.1)
	p.Lines(&words, h.deck.Epithet, titanium.Aside, 1.4)
	page.Beside(body, words, frame.Off(0, frame.H))
	page.Skip(body, 10)
	titanium.AddRule(p, body, 0)
	page.Skip(body, 10)
	p.Lines(body, h.deck.Question, titanium.Body.At(16), 1.45)
}

func (s *Screen) actions(p *page.Form, body *geom.Rect, h house) {
	for _, l := range append([]*line{h.main}, h.replays...) {
		if l != nil {
			s.resumeButton(p, body, l)
		}
	}
	if h.deck == nil {
		return
	}
	begin := p.Button("Begin "+h.id, body.CutTop(titanium.Target, 0), func() { s.begin(h) })
	begin.Label = "Begin"
	if h.main != nil {
		begin.Label = "Begin anew"
	} else if len(s.Env.Session.Annals().Dynasties) == 0 && h.id == s.houses[0].id {
		begin.Kind = ui.Primary
	}
}

func (l *line) standing() string {
	switch {
	case l.err != nil:
		return "cannot be resumed"
	case l.reign.Phase() == reign.Ended:
		return fmt.Sprintf("%s, ended %d", l.reign.Deck().Title, l.reign.Year())
	default:
		return fmt.Sprintf("%s, %d", l.reign.Deck().Title, l.reign.Year())
	}
}

func (s *Screen) resumeButton(p *page.Form, body *geom.Rect, l *line) {
	what, played := "Saved: ", s.Env.Session.Annals().Dynasties
	if l.dynasty.Replay {
		what = "Replay: "
	}
	p.Lines(body, what+l.standing(), titanium.Micro.In(titanium.Teal), 1.6)
	b := p.Button(resumeName(l.dynasty), body.CutTop(titanium.Target, 6), func() {
		if l.err != nil {
			s.Env.Refuse("Cannot resume", ui.Sentence(l.err.Error())+" The save is left as it is.")
		} else {
			s.exits.Resume(l.dynasty, l.reign)
		}
	})
	b.Label = "Continue"
	if resumeName(played[len(played)-1]) == b.Name {
		b.Kind = ui.Primary
	}
}

func (s *Screen) begin(h house) {
	if h.main == nil {
		s.exits.Begin(h.deck)
		return
	}
	s.Env.Ask("Begin anew?", fmt.Sprintf("Your saved dynasty (%s) will be lost.", h.main.standing()), "Begin anew", func() { s.exits.Begin(h.deck) })
}
