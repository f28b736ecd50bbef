// Package menu is Reign's menu: the decks that can be played, and the
// dynasties that can be resumed.
package menu

import (
	"fmt"
	"slices"

	"throne/decks"
	"throne/internal/save"
	"throne/internal/sound"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/titanium"
	"throne/sim/reign"
)

// Exits is where the menu leads.
type Exits struct {
	Back  func()
	Rules func(*reign.Deck)
	// Begin founds a dynasty, in place of any that the deck has founded.
	Begin  func(*reign.Deck)
	Resume func(save.Dynasty, *reign.Reign)
}

// Screen is the menu.
type Screen struct {
	titanium.Skin
	env   *ui.Env
	exits Exits

	houses []house
	broken []decks.Own
	page   titanium.Page
	view   ui.View
	paged  ui.View
	stale  bool
	// focus is the control to go to once the page has been composed.
	focus string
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
func New(env *ui.Env, exits Exits) *Screen { return &Screen{env: env, exits: exits} }

// Enter implements [ui.Screen].
func (s *Screen) Enter() {
	s.env.Sound.SetMusic(sound.HallMusic)
	s.gather()
	s.focus = "Begin " + s.houses[0].id
	if played := s.env.Session.Annals().Dynasties; len(played) > 0 {
		s.focus = resumeName(played[len(played)-1])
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
	s.houses, s.broken, s.stale = nil, nil, true
	for _, id := range decks.IDs() {
		s.houses = append(s.houses, house{id: id, deck: decks.BuiltIn(id)})
	}
	for _, own := range s.env.Shelf.Own() {
		if own.Deck == nil {
			s.broken = append(s.broken, own)
		} else {
			s.houses = append(s.houses, house{id: own.Deck.ID, deck: own.Deck, own: true})
		}
	}
	for _, d := range s.env.Session.Annals().Dynasties {
		i := slices.IndexFunc(s.houses, func(h house) bool { return h.id == d.Founder() })
		if i < 0 {
			i, s.houses = len(s.houses), append(s.houses, house{id: d.Founder(), own: true})
		}
		l := &line{dynasty: d}
		l.reign, l.err = s.env.Shelf.Resume(d.Latest())
		if d.Replay {
			s.houses[i].replays = append(s.houses[i].replays, l)
		} else {
			s.houses[i].main = l
		}
	}
}

// Update implements [ui.Screen].
func (s *Screen) Update(in *ui.Input) {
	if s.env.Shelf.Watch() {
		s.gather()
		return // the page's controls belong to the last gathering
	}
	s.page.Controls.Update(in)
}

// Layout implements [ui.Screen].
func (s *Screen) Layout(v ui.View) ui.View {
	if v == s.view && !s.stale {
		return s.paged
	}
	p := &s.page
	p.Reset()
	s.view, s.stale = v, false
	area := v.Safe.Inset(max(v.Margin(), (v.Safe.W-1232)/2), 0)
	area.CutTop(titanium.BarHeight, v.Margin())
	p.Text(&area, "A reign is a deck of decisions", titanium.Micro, 1.4)
	p.Text(&area, "Choose a ruler", titanium.Display.At(geom.Clamp(area.W*0.06, 34, 61)), 1.1)
	titanium.Skip(&area, 12)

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
	if folder := s.env.Shelf.Folder; folder != "" {
		p.Text(&area, "Decks of your own appear here when you save them in "+folder, titanium.Aside.At(14), 1.4)
	}
	s.paged = v.Through(area.Y + v.Margin())
	bar := p.TitleBar(s.paged, s.exits.Back)
	p.IconButton("Settings", "settings", bar.CutRight(titanium.Target, 0), s.env.OpenSettings)
	p.IconButton("Rules", "book", bar.CutRight(titanium.Target, 0), func() { s.exits.Rules(s.houses[0].deck) })
	p.Masthead(bar)
	p.Focus(s.focus)
	s.focus = ""
	return s.paged
}

func problem(p *titanium.Page, area *geom.Rect, label, text string) {
	p.Box(area, geom.V(16, 10), titanium.Panel, func(body *geom.Rect) {
		p.Row(body, titanium.Row{Label: label, Color: titanium.Gold, Indent: 140, Text: text, Style: titanium.Body.At(15)})
	})
	titanium.Skip(area, 8)
}

// row makes its houses all as tall as the tallest.
func (s *Screen) row(p *titanium.Page, area *geom.Rect, houses []house, columns int) {
	const gap, pad = 14, 18
	var tallest, actions float64
	width := area.Column(0, columns, gap).W - 2*pad
	for _, h := range houses {
		tallest = max(tallest, titanium.Measure(width, func(p *titanium.Page, body *geom.Rect) { portrait(p, body, h, columns > 2) }))
		actions = max(actions, titanium.Measure(width, func(p *titanium.Page, body *geom.Rect) { s.actions(p, body, h) }))
	}
	row := area.CutTop(tallest+actions+2*pad+12, gap)
	for i, h := range houses {
		card := row.Column(i, columns, gap)
		p.Add(func(c *paint.Canvas) { titanium.Card(c, card) })
		body := card.Inset(pad, pad)
		portrait(p, &body, h, columns > 2)
		body.Y = card.Bottom() - pad - titanium.Measure(width, func(p *titanium.Page, body *geom.Rect) { s.actions(p, body, h) })
		s.actions(p, &body, h)
	}
}

func portrait(p *titanium.Page, body *geom.Rect, h house, upright bool) {
	if h.deck == nil {
		p.Text(body, h.id, titanium.Heading.At(31), 1.1)
		p.Text(body, "Its file has gone, but the saved reign has its own copy.", titanium.Aside, 1.4)
		return
	}
	words, frame := *body, *body
	if upright {
		frame = words.CutTop(132, 16)
	} else {
		frame = words.CutRight(min(84, body.W/3.4), 8)
		frame.H = frame.W
	}
	p.Add(func(c *paint.Canvas) { titanium.Picture(c, h.deck.Picture, frame.Center(), frame.H) })
	first, last := h.deck.Years()
	years := fmt.Sprintf("%d to %d", first, last)
	if h.deck.Counterfactual {
		years += " · Counterfactual"
	} else if h.own {
		years += " · Your deck"
	}
	p.Text(&words, years, titanium.Micro, 1.4)
	p.Text(&words, h.deck.Title, titanium.Heading.At(31), 1.1)
	p.Text(&words, h.deck.Epithet, titanium.Aside, 1.4)
	titanium.Beside(body, words, frame.Off(0, frame.H))
	titanium.Skip(body, 10)
	p.Rule(body, 0)
	titanium.Skip(body, 10)
	p.Text(body, h.deck.Question, titanium.Body.At(16), 1.45)
}

func (s *Screen) actions(p *titanium.Page, body *geom.Rect, h house) {
	for _, l := range append([]*line{h.main}, h.replays...) {
		if l != nil {
			s.resumeButton(p, body, l)
		}
	}
	if h.deck == nil {
		return
	}
	begin := p.Button("Begin "+h.id, body.CutTop(titanium.Target, 0), ui.Secondary, func() { s.begin(h) })
	if begin.Label = "Begin"; h.main != nil {
		begin.Label = "Begin anew"
	} else if len(s.env.Session.Annals().Dynasties) == 0 && h.id == s.houses[0].id {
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

func (s *Screen) resumeButton(p *titanium.Page, body *geom.Rect, l *line) {
	what, played := "Saved: ", s.env.Session.Annals().Dynasties
	if l.dynasty.Replay {
		what = "Replay: "
	}
	p.Text(body, what+l.standing(), titanium.Micro.In(titanium.Teal), 1.6)
	b := p.Button(resumeName(l.dynasty), body.CutTop(titanium.Target, 6), ui.Secondary, func() {
		if l.err != nil {
			s.env.Refuse("Cannot resume", ui.Sentence(l.err.Error())+" The save is left as it is.")
		} else {
			s.exits.Resume(l.dynasty, l.reign)
		}
	})
	if b.Label = "Continue"; resumeName(played[len(played)-1]) == b.Name {
		b.Kind = ui.Primary
	}
}

func (s *Screen) begin(h house) {
	if h.main == nil {
		s.exits.Begin(h.deck)
		return
	}
	s.env.Ask("Begin anew?", fmt.Sprintf("Your saved dynasty (%s) will be lost.", h.main.standing()), "Begin anew", func() { s.exits.Begin(h.deck) })
}

// Controls implements [ui.Screen].
func (s *Screen) Controls() *ui.Group { return &s.page.Controls }

// Busy implements [ui.Screen].
func (s *Screen) Busy() bool { return s.stale }

// Draw implements [ui.Screen].
func (s *Screen) Draw(c *paint.Canvas, t ui.Time) { s.page.Draw(c, t.Window, s.paged.Bounds) }
