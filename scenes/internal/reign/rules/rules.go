// Package rules is the rules of a reign, in three panels.
package rules

import (
	"cmp"
	"fmt"
	"slices"

	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
	"throne/scenes/internal/ui/titanium"
	"throne/sim/reign"
)

// Screen is the rules, with one deck's names and numbers.
type Screen struct {
	*page.Page
	// sample is a reign at its start, for the instruments to show.
	sample *reign.Reign
	begin  func()

	panel int
}

// New returns the rules. If begin is set, the last panel leads on to it.
func New(env *ui.Env, deck *reign.Deck, begin func()) *Screen {
	s := &Screen{sample: reign.Begin(deck, 0, nil), begin: begin}
	s.Page = titanium.NewPage(env, s.describe)
	s.KeepsMusic = true
	s.turnTo(0)
	return s
}

var panels = [...]struct {
	title string
	fill  func(*Screen, *page.Form, *geom.Rect)
}{{"What you hold", (*Screen).gauges}, {"Cards and the die", (*Screen).cards}, {"Court and the ending", (*Screen).court}}

func (s *Screen) turnTo(panel int) {
	s.panel = panel
	s.Refresh()
	s.Focus("Next", "Begin", "Done")
	s.Group.ToTop()
}

func (s *Screen) describe(area geom.Rect) ui.View {
	p := &s.Form
	v := s.View
	area = area.Inset(max(v.Margin(), (area.W-900)/2), 0)
	area.CutTop(titanium.BarHeight, v.Margin())
	p.Box(&area, geom.V(geom.Clamp(area.W*0.035, 14, 28), 18), titanium.Card, func(body *geom.Rect) {
		p.Lines(body, fmt.Sprintf("Rules · %d of %d", s.panel+1, len(panels)), titanium.Micro, 1.4)
		p.Lines(body, panels[s.panel].title, titanium.Heading.At(geom.Clamp(area.W*0.07, 25, 39)), 1.15)
		page.Skip(body, 8)
		panels[s.panel].fill(s, p, body)
	})
	const foot = titanium.Target + 16
	v = v.Through(area.Y + 12 + foot)
	bar := titanium.BottomBar(p, v, foot, titanium.Surface)
	s.buttons(p, geom.R(area.X, bar.Y+8, area.W, titanium.Target))
	bar = titanium.TitleBar(p, v, s.Env.Stack.Pop)
	titanium.Masthead(p, bar)
	p.Group.PinBars(bar.Bottom(), v.Bounds.H-v.Safe.Bottom()+foot)
	return v
}

func (s *Screen) buttons(p *page.Form, row geom.Rect) {
	width := min(200, (row.W-8)/2)
	onward := row.CutRight(width, 0)
	switch {
	case s.panel < len(panels)-1:
		p.Primary("Next", onward, func() { s.turnTo(s.panel + 1) })
	case s.begin != nil:
		p.Primary("Begin", onward, s.begin)
	default:
		p.Primary("Done", onward, s.Env.Stack.Pop)
	}
	if s.panel > 0 {
		p.Button("Previous", row.CutLeft(width, 0), func() { s.turnTo(s.panel - 1) })
	} else if s.begin != nil {
		p.Button("Skip", row.CutLeft(width, 0), s.begin)
	}
}

func paragraph(p *page.Form, body *geom.Rect, format string, args ...any) {
	p.Lines(body, fmt.Sprintf(format, args...), titanium.Body, 1.5)
	page.Skip(body, 10)
}

func ruled(p *page.Form, body *geom.Rect, label, text string, chips ...reign.Chip) {
	titanium.AddRule(p, body, 0)
	page.Skip(body, 8)
	titanium.AddRow(p, body, titanium.Row{Label: label, Color: titanium.Gold, Indent: 120, Text: text, Style: titanium.Body.At(15), Chips: chips})
	page.Skip(body, 8)
}

func (s *Screen) gauges(p *page.Form, body *geom.Rect) {
	deck := s.sample.Deck()
	p.Lines(body, deck.Question, titanium.Strong.In(titanium.Gold), 1.5)
	paragraph(p, body, "The dials show how firmly each realm is held, and the strips what you can spend. "+
		"Zero never ends the game, but running low brings a crisis, and a loss that you cannot pay falls on the realm.")
	for _, g := range slices.Concat(deck.Realms, deck.Resources) {
		titanium.AddRule(p, body, 0)
		page.Skip(body, 9)
		words, reading := *body, titanium.Reading{Gauge: g, Value: float64(s.sample.Value(g))}
		icon := words.CutLeft(24, 12).At(0.5, 0).Off(0, 11)
		var cells geom.Rect
		if words.W > 560 {
			cells = words.CutRight(170, 16)
			cells.Y, cells.W, cells.H = cells.Y+4, min(170, 17*float64(g.Max-g.Min)), 14
		}
		p.Paint(func(c *paint.Canvas, _ ui.Time) {
			titanium.Icon(c, g.Icon, icon, 24, titanium.Gold)
			if !cells.Empty() {
				titanium.Cells(c, cells, reading)
			}
		})
		about := cmp.Or(g.About, fmt.Sprintf("From %d to %d.", g.Min, g.Max))
		titanium.AddRow(p, &words, titanium.Row{Label: g.Label, Color: titanium.Gold, Indent: 112, Text: about, Style: titanium.Body.At(15)})
		page.Beside(body, words)
		page.Skip(body, 9)
	}
}

func (s *Screen) cards(p *page.Form, body *geom.Rect) {
	deck := s.sample.Deck()
	dice, resource := deck.Dice, deck.Resources[0].Label
	paragraph(p, body, "Each card offers two or three plates. Select one to see all that it can do, and then confirm. "+
		"There is no undo, and later cards remember what you chose.")
	ruled(p, body, "Chips", "Gold is a price, and teal a gain.", reign.Chip{Text: "−2 " + resource, Tone: reign.Loss}, reign.Chip{Text: "+1 " + deck.Realms[0].Label, Tone: reign.Gain})
	_, last := s.sample.Years()
	ruled(p, body, "Later", "An hourglass marks what falls due in a later year, for better or worse.", reign.Chip{Text: fmt.Sprint("The bill, worse, ", last), Tone: reign.Delayed, Lands: reign.Loss})
	ruled(p, body, "The die", fmt.Sprintf("A plate with a die is rolled on a d6, and its chips show a success. Commit up to %d of the resource that it names "+
		"for +1 each; holding %d or more gives another +1. The odds show before you confirm.", dice.Commit, dice.Strong))
	totals := [reign.BandCount]string{
		fmt.Sprint("Up to ", dice.Partial-1), fmt.Sprintf("%d to %d", dice.Partial, dice.Success-1),
		fmt.Sprintf("%d to %d", dice.Success, dice.Exceptional-1), fmt.Sprint(dice.Exceptional, " or more"),
	}
	page.Skip(body, 4)
	ui.Tile(body, len(totals), 130, 112, 8, func(band int, cell geom.Rect) {
		face := min(max(1, [...]int{1, dice.Partial, dice.Success, dice.Exceptional}[band]), reign.Sides)
		p.Paint(func(c *paint.Canvas, _ ui.Time) {
			c.Plate(cell, 2.5, titanium.Ground.Flat())
			titanium.Die(c, cell.At(0.5, 0).Off(0, 32), 38, face)
			c.Text(reign.Band(band).String(), cell.At(0.5, 0).Off(0, 72), titanium.Heading.At(20).Centered())
			c.Text(totals[band], cell.At(0.5, 0).Off(0, 94), titanium.Aside.Centered())
		})
	})
	if hasBattles(deck) {
		ruled(p, body, "Battles", "A few rolls can be fought out instead, at the Phalanx table, in a Skirmish or by champions. Your bonus sets the terms.",
			reign.Chip{Text: titanium.Fightable})
	}
}

func hasBattles(deck *reign.Deck) bool {
	return slices.ContainsFunc(deck.Cards, func(c *reign.Card) bool {
		return slices.ContainsFunc(c.Responses, func(r *reign.Response) bool { return r.Fight != "" })
	})
}

func (s *Screen) court(p *page.Form, body *geom.Rect) {
	deck := s.sample.Deck()
	if deck.Briefing != "" {
		paragraph(p, body, "%s", deck.Briefing)
	}
	ruled(p, body, "Court", "Each turn but the first opens with income, any consequences that have fallen due, and rumours of what is coming.")
	if len(deck.Realms) > 1 {
		ruled(p, body, "In person", "You can travel only at Court. A response marked in person needs you in that realm, and you can take one a turn.")
	}
	if len(deck.People) > 0 {
		ruled(p, body, "The family", "Each nameplate shows a person’s strengths and regard for you. A gold mark is a promise that he or she expects you to keep.")
	}
	ruled(p, body, "The ending", "You neither win nor lose. The ending shows what became of all that you held, and which of your answers decided it.")
}

// Bookmark is which rules are being read.
type Bookmark struct {
	Deck  string `json:"deck"`
	Panel int    `json:"panel"`
}

// Bookmark returns what is on show.
func (s *Screen) Bookmark() Bookmark { return Bookmark{s.sample.Deck().ID, s.panel} }

// Restore turns to a mark's panel.
func (s *Screen) Restore(m Bookmark) { s.turnTo(min(m.Panel, len(panels)-1)) }
