package board

import (
	"strings"

	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/sim/skirmish"
)

// Prompt is what the panel beside the ground says. A wide one shows it all, and a
// strip the title and then as much as fits.
type Prompt struct {
	Title, Note string
	Card        *skirmish.Card
	// About is the line under the card's name.
	About string
	// Terms add up to Damage, which Headline and Detail explain.
	Terms            []Term
	Damage           int16
	Headline, Detail string
	// Summary stands for those two in a strip.
	Summary string
	// Goals head a wide panel.
	Goals []string
	// Ask is what the player must do next, and Lines anything else.
	Ask   string
	Lines []string
	// Log, if it has any lines, takes the place of Lines. It shows as much of its end as fits.
	Log []LogLine
}

// Recent returns a prompt that tells a log as far as it has been played out.
func (b *Board) Recent(log []LogLine) Prompt {
	p := Prompt{Title: b.Block(), Log: b.told(log)}
	if b.Shown.Over {
		p.Title = "The end"
	} else if b.Played != nil {
		p.Card = b.Played
		p.About = b.Played.Text()
	}
	return p
}

// Term is one line of an attack's sum.
type Term struct{ Label, Figure string }

// Reckon fills in the sum of the first attack among some events on a figure, or on anybody if that is None.
func (p *Prompt) Reckon(n skirmish.Narrator, events []skirmish.Event, on skirmish.FigureID) (struck skirmish.FigureID) {
	for _, e := range events {
		switch {
		case on != skirmish.None && e.Figure != on:
		case e.Kind == skirmish.Reckoned && p.Terms == nil:
			p.Terms = append(p.Terms, Term{n.Term(e), ui.Textf("%d", int(e.N))})
		case e.Kind == skirmish.Reckoned:
			p.Terms = append(p.Terms, Term{n.Term(e), strings.Replace(ui.Textf("%+d", int(e.N)), "-", "−", 1)})
		case e.Kind == skirmish.Struck:
			p.Damage = e.N
			return e.Figure
		}
	}
	return skirmish.None
}

// Draw draws the prompt in r. A wide one keeps clear of the last reserved units of its panel.
func (p *Prompt) Draw(c *paint.Canvas, r geom.Rect, wide bool, reserved float64) {
	if !wide {
		p.drawStrip(c, r)
		return
	}
	ui.TitledPanel(c, r, p.Title, p.Note)
	body := ui.PanelBody(r).Inset(2, 0)
	body.CutBottom(reserved, 0)
	for i, goal := range p.Goals {
		lines := Wrap(Plain.At(15), goal, body.W-44)
		well := body.CutTop(18*float64(len(lines))+16, 6).Inset(-3, 0)
		ui.Well(c, well)
		ui.Icon(c, [...]string{"flag", "star"}[i], well.CutLeft(38, 0).Center().Off(2, 0), 22, ui.BrassLight)
		c.Lines(lines, well.At(0, 0).Off(0, 17), 18, Plain.At(15))
	}
	if p.Card != nil {
		lines := Wrap(ui.Caption.At(15), p.About, body.W-56)
		head := body.CutTop(max(56, 34+17*float64(len(lines))), 4)
		Medal(c, p.Card, head.CutLeft(46, 10).At(0.5, 0).Off(0, 28), 22)
		c.Text(p.Card.Name, head.At(0, 0).Off(0, 19), ui.Title.At(18).Tracked(0.02).Elide(head.W))
		c.Lines(lines, head.At(0, 0).Off(0, 40), 17, ui.Caption.At(15))
	}
	if p.Headline != "" {
		pitch := geom.Clamp((body.H-62)/float64(max(1, len(p.Terms))), 0, 25)
		for _, term := range p.Terms {
			if pitch < 15 {
				break
			}
			row := body.CutTop(pitch, 0)
			c.Text(term.Label, row.At(0, 0.5), Plain.At(min(17, pitch-1)).Elide(row.W-30))
			c.Text(term.Figure, row.At(1, 0.5), ui.Number.At(min(18, pitch)).Right())
		}
		body.CutTop(4, 0)
		p.drawBanner(c, body.CutTop(54, 6).Inset(-3, 0))
	}
	paragraph(c, &body, p.Ask, Plain.At(16).In(Teal), 20)
	if len(p.Log) > 0 {
		if p.Ask != "" {
			ui.Divider(c, body.CutTop(8, 2).At(0, 1), body.W)
		}
		drawLog(c, body, p.Log)
		return
	}
	for _, line := range p.Lines {
		paragraph(c, &body, line, Plain.At(16).In(ui.Cream), 20)
	}
	if p.Card != nil {
		gloss(c, body, p.Card)
	}
}

func (p *Prompt) drawBanner(c *paint.Canvas, r geom.Rect) {
	c.Plate(r, 7, blood)
	c.Edge(r, 7, 1.2, paint.Hex(0xE8604A).Flat())
	c.Text(ui.Textf("%d", int(p.Damage)), r.CutLeft(56, 0).Center(), ui.Heading.At(38).Tracked(0).Centered())
	c.Text(p.Headline, r.At(0, 0.5).Off(0, -10), ui.Title.At(15).Tracked(0.01).Elide(r.W-6))
	c.Text(p.Detail, r.At(0, 0.5).Off(0, 11), ui.Number.At(16).Elide(r.W-6))
}

// paragraph cuts as much of a text as fits from the top of r.
func paragraph(c *paint.Canvas, r *geom.Rect, text string, style paint.Style, leading float64) {
	for _, row := range Wrap(style, text, r.W) {
		if r.H >= leading-1 && row != "" {
			c.Text(row, r.CutTop(leading, 0).At(0, 0.5), style)
		}
	}
}

// A strip's sentences have this size and leading.
const stripType, stripLeading = 13.5, 15

func (p *Prompt) drawStrip(c *paint.Canvas, r geom.Rect) {
	ui.Well(c, r)
	r = r.Inset(8, 3)
	if p.Headline != "" {
		plate := geom.Around(r.CutLeft(36, 6).Center().Off(-2, 0), 38, min(r.H-4, 54))
		c.Plate(plate, 6, blood)
		c.Edge(plate, 6, 1, paint.Hex(0xE8604A).Flat())
		c.Text(ui.Textf("%d", int(p.Damage)), plate.Center(), ui.Heading.At(24).Tracked(0).Centered())
	}
	head, title := r.CutTop(17, 0), ui.Heading.At(14).Tracked(0.02)
	about := ""
	if p.Card == nil {
		head.CutRight(c.Text(p.Note, head.At(1, 0.5), ui.Number.At(14).In(Teal).Right()), 6)
		c.Text(p.Title, head.At(0, 0.5), title.Elide(head.W))
	} else {
		head.CutLeft(c.Text(p.Card.Name, head.At(0, 0.5), title.Elide(head.W)), 8)
		if ui.Caption.At(13).Width(p.About) <= head.W {
			c.Text(p.About, head.At(0, 0.5), ui.Caption.At(13))
		} else if p.Headline == "" {
			about = p.About
		}
	}
	paragraph(c, &r, p.Ask, Plain.At(stripType).In(Teal), stripLeading)
	if len(p.Log) > 0 {
		drawLogBriefly(c, r, p.Log)
		return
	}
	paragraph(c, &r, p.runOn(about), Plain.At(stripType).In(ui.Cream), stripLeading)
	if p.Card != nil {
		glossBriefly(c, r, p.Card)
	}
}

// runOn returns all that a strip says as one paragraph, after some first words.
func (p *Prompt) runOn(text string) string {
	text = join(text, " ", p.Summary)
	for _, line := range p.Lines {
		text = join(text, " ", line)
	}
	for i, term := range p.Terms {
		if i > 0 {
			text = join(text, " ", "·")
		}
		text = join(text, " ", join(term.Label, " ", term.Figure))
	}
	return text
}

// DrawHand draws the near figure's row of cards. state says how each is shown.
func (b *Board) DrawHand(c *paint.Canvas, state func(i int) CardState) {
	hand := b.Shown.Figures[b.Near].Hand.Cards()
	for i, id := range hand {
		r := b.CardRect(i, len(hand))
		if state(i) == Chosen {
			r.Y -= min(8, r.H/24)
		}
		if id != skirmish.NoCard {
			Card(c, r, b.Shown.Book.Cards[id], state(i))
		}
	}
}
