package play

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
	"throne/scenes/internal/ui/titanium"
	"throne/sim/reign"
)

// indent is the width of the labels down the left of a card.
const indent = 126

// margin is the space at each side inside a card.
func (s *Screen) margin() float64 {
	if s.form == single {
		return 14
	}
	return 22
}

// titled adds a card with a title band, and a note opposite the title.
func (s *Screen) titled(p *page.Form, area *geom.Rect, title, note string, fill func(body *geom.Rect)) {
	p.Box(area, geom.V(s.margin(), s.pad), titanium.Card, func(body *geom.Rect) {
		style := titanium.Heading.At(s.title)
		page.Skip(body, 1)
		if style.Width(title)+16+titanium.Micro.Width(note) <= body.W {
			p.Label(note, body.At(1, 0).Off(0, s.title*0.53), titanium.Micro.Right())
		} else {
			p.Lines(body, note, titanium.Micro, 1.4)
		}
		p.Lines(body, title, style, 1.06)
		s.divide(p, body)
		fill(body)
	})
	page.Skip(area, 8)
}

// divide rules a card across.
func (s *Screen) divide(p *page.Form, body *geom.Rect) {
	page.Skip(body, s.pad)
	titanium.AddRule(p, body, s.margin())
	page.Skip(body, s.pad)
}

// rows adds rows with a little space between them.
func (s *Screen) rows(p *page.Form, body *geom.Rect, rows []titanium.Row) {
	for i, row := range rows {
		if i > 0 {
			page.Skip(body, s.pad/2)
		}
		row.Indent, row.Style = cmp.Or(row.Indent, indent), cmp.Or(row.Style, titanium.Body.At(15))
		titanium.AddRow(p, body, row)
	}
}

// sections adds each list of rows that has any, with rules between them.
func (s *Screen) sections(p *page.Form, body *geom.Rect, ruled bool, sections ...[]titanium.Row) {
	for _, rows := range sections {
		if len(rows) == 0 {
			continue
		}
		if ruled {
			s.divide(p, body)
		}
		s.rows(p, body, rows)
		ruled = true
	}
}

func (s *Screen) card(p *page.Form, area *geom.Rect) {
	if s.face.Kind == reign.Court {
		s.court(p, area)
		return
	}
	s.titled(p, area, s.face.Title, cardNote(s.face.Card), func(body *geom.Rect) {
		s.story(p, body)
		var recalls []titanium.Row
		for _, recall := range s.face.Recalls {
			label := fmt.Sprintf("Because of %d", recall.Year)
			if recall.Year == 0 {
				label = "Inherited"
			}
			recalls = append(recalls, titanium.Row{Label: label, Color: titanium.Teal, Text: sentence(recall.Text)})
		}
		s.sections(p, body, true, recalls, s.newsRows())
	})
}

func sentence(text string) string {
	if text == "" || strings.ContainsAny(text[len(text)-1:], ".!?") {
		return text
	}
	return text + "."
}

func cardNote(card *reign.Card) string {
	var notes []string
	switch {
	case card.Kind == reign.Crisis:
		notes = append(notes, "Crisis")
	case card.Kind == reign.FollowUp:
		notes = append(notes, "Follow-up")
	case card.Major:
		notes = append(notes, "Major event")
	}
	if card.Imagined {
		notes = append(notes, "Imagined")
	}
	if card.Realm != nil {
		notes = append(notes, card.Realm.Label)
	}
	return strings.Join(notes, " · ")
}

// story is what happened, kept apart from the situation, beside the card's picture.
func (s *Screen) story(p *page.Form, body *geom.Rect) {
	prose, picture := *body, s.face.Picture
	size := min(s.picture, body.W/4.2)
	var frame geom.Rect
	if picture != "" {
		frame = prose.CutRight(size, 14)
	}
	if s.face.History != "" {
		p.Lines(&prose, "What happened", railHeading, 1.4)
		p.Lines(&prose, s.face.History, titanium.Aside, s.leading-0.1)
		page.Skip(&prose, s.pad/2)
	}
	if s.form == single && prose.Y >= body.Y+size*0.8 { // a phone cannot spare the width for long
		prose.Y, prose.W = max(prose.Y, body.Y+size), body.W
	}
	p.Lines(&prose, s.face.Situation, titanium.Strong, s.leading)
	if picture != "" {
		frame.H = size
		if s.form != single {
			frame.H = max(size, prose.Y-body.Y)
		}
		p.Paint(func(c *paint.Canvas, _ ui.Time) { titanium.Picture(c, picture, frame.Center(), size) })
		page.Beside(body, frame.Off(0, frame.H))
	}
	page.Beside(body, prose)
}

// idle reports whether an entry is a rule of Court that changed nothing.
func idle(e *reign.Entry) bool {
	return (e.Kind == reign.Income || e.Kind == reign.Neglect) && len(e.Chips()) == 0
}

func (s *Screen) newsRows() (rows []titanium.Row) {
	isResource := func(c reign.Chip) bool { return slices.Contains(s.reign.Deck().Resources, c.Gauge) }
	var heading string
	for _, e := range s.news {
		row := titanium.Row{Label: "Meanwhile", Color: titanium.Gold, Text: sentence(e.Title) + " " + e.Text, Chips: e.Chips()}
		switch {
		case idle(&e):
			continue
		case e.Kind == reign.Consequence:
			row.Label, row.Color = fmt.Sprintf("Because of %d", e.Since), titanium.Teal
			row.Text = fmt.Sprintf("%s (“%s”)", cmp.Or(e.Text, sentence(e.Title)), e.Choice)
		case e.Kind == reign.Neglect:
			row.Label = "Neglect"
		case e.Kind == reign.Income && slices.ContainsFunc(row.Chips, isResource):
			row.Label = "Income"
		}
		if row.Label == heading {
			row.Label = ""
		} else {
			heading = row.Label
		}
		rows = append(rows, row)
	}
	return rows
}

func (s *Screen) court(p *page.Form, area *geom.Rect) {
	agenda := s.reign.Agenda()
	var rumours []titanium.Row
	for _, rumour := range agenda.Rumours {
		row := titanium.Row{Label: "Rumour", Color: titanium.Ivory, Text: rumour.Text}
		if rumour.Realm != nil {
			row.Label += ", " + rumour.Realm.Label
		}
		if rumour.InPerson {
			row.Chips = []reign.Chip{{Text: "May need you"}}
		}
		rumours = append(rumours, row)
	}
	news := s.newsRows()
	if len(news)+len(rumours) == 0 {
		news = []titanium.Row{{Label: "News", Color: titanium.Quiet, Text: "There is none."}}
	}
	s.titled(p, area, s.face.Title, "Held in "+s.reign.Seat().Label, func(body *geom.Rect) {
		s.sections(p, body, false, news, rumours, forecastRows("If the reign ended today:", agenda.Forecasts))
	})
}

func forecastRows(text string, sums []reign.Sum) []titanium.Row {
	if len(sums) == 0 {
		return nil
	}
	return []titanium.Row{{Label: "Forecast", Color: titanium.Gold, Text: text, Chips: marginChips(sums)}}
}

func marginChips(sums []reign.Sum) (chips []reign.Chip) {
	for _, sum := range sums {
		chips = append(chips, reign.Chip{Text: sum.Label + " margin " + titanium.Signed(sum.Total), Tone: toneOf(sum.Total)})
	}
	return chips
}

func toneOf(change int) reign.Tone {
	switch {
	case change < 0:
		return reign.Loss
	case change > 0:
		return reign.Gain
	default:
		return reign.Neutral
	}
}

// result takes the plates' place once an answer has been given.
func (s *Screen) result(p *page.Form, area *geom.Rect) {
	move := s.lastMove()
	box := p.Box(area, geom.V(s.margin(), s.pad+4), titanium.Panel, func(body *geom.Rect) {
		p.Lines(body, move.Choice, titanium.Micro, 1.4)
		page.Skip(body, 6)
		if move.Result != nil {
			s.throw(p, body.CutTop(56, 8), *move.Result)
		}
		p.Through(s.landed, func() {
			p.Lines(body, move.Text, titanium.Strong, s.leading)
			page.Skip(body, 8)
			titanium.AddChips(p, body, orNoChange(move.Chips()))
		})
	})
	if s.order.fresh {
		s.reveal = box
	}
}

func orNoChange(chips []reign.Chip) []reign.Chip {
	if len(chips) == 0 {
		return []reign.Chip{{Text: "No change"}}
	}
	return chips
}

func bandColor(band reign.Band) paint.Color {
	return [reign.BandCount]paint.Color{titanium.Gold, titanium.Ivory, titanium.Teal, titanium.Teal}[band]
}

// throw is the die, which tumbles, settles and flashes once, and then its sum.
func (s *Screen) throw(p *page.Form, row geom.Rect, result reign.Result) {
	sum := "Fought out"
	if result.Face != 0 {
		die := row.CutLeft(row.H, 16)
		sum = fmt.Sprintf("Rolled %d", result.Face)
		if result.Bonus != 0 {
			sum += fmt.Sprintf(" %s = %s", spaced(result.Bonus), titanium.Number(result.Face+result.Bonus))
		}
		p.Paint(func(c *paint.Canvas, _ ui.Time) { s.drawThrow(c, die, result.Face) })
	}
	p.Through(s.landed, func() {
		p.Label(result.Band.String(), row.At(0, 0.3), titanium.Heading.At(31).In(bandColor(result.Band)).Fit(row.W))
		p.Label(sum, row.At(0, 0.82), titanium.Numeral.At(15).In(titanium.Quiet).Fit(row.W))
	})
}

// spaced writes a bonus as it stands in a sum: "+ 2".
func spaced(bonus int) string {
	return strings.NewReplacer("+", "+ ", "−", "− ").Replace(reign.Signed(bonus))
}

func (s *Screen) drawThrow(c *paint.Canvas, r geom.Rect, face int) {
	defer c.Restore(c.Save())
	if left := 1 - geom.EaseOut(s.progress(s.thrownAt, tumbleSeconds)); left > 0 {
		face = 1 + (face-1+int(left*9))%reign.Sides
		c.Transform(geom.Turn(-left * math.Pi).About(r.Center()))
	} else if flash := s.progress(s.thrownAt+tumbleSeconds, flashSeconds); flash < 1 {
		c.Edge(r.Inset(-4, -4), 8, 1, titanium.Ivory.Fade(1-flash).Flat())
	}
	titanium.Die(c, r.Center(), r.W, face)
}
