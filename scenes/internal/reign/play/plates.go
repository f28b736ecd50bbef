package play

import (
	"slices"

	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
	"throne/scenes/internal/ui/titanium"
	"throne/sim/reign"
)

// The names of controls that are given the focus.
const (
	backName     = "Back"
	confirmName  = "Confirm"
	continueName = "Continue"
	nextName     = "Next"
)

// plate is a row that can be pressed: a response, or a choice on a sheet.
type plate struct {
	// number is the key that presses it, or 0.
	number              int
	label, note, locked string
	chips               []reign.Chip
	// At its right end is the requirement of a roll, or an icon.
	contest  *reign.Contest
	icon     string
	selected bool
	do       func()
}

func (s *Screen) responses(p *page.Form, area *geom.Rect) {
	o, whole := &s.order, *area
	if o.group != nil {
		row := area.CutTop(titanium.Target, 4)
		p.Button(backName, row.CutLeft(92, 14), s.closeGroup).Icon = "back"
		p.Label(o.group.Label, row.At(0, 0.5), titanium.Heading.At(20).In(titanium.Gold).Fit(row.W))
	}
	for i := range s.plates() {
		offer, top := &s.plates()[i], *area
		s.plate(p, area, s.plateOf(offer, i+1))
		if offer == o.plate && s.form != railed {
			s.inlineTerms(p, area)
		}
		if offer == o.plate && o.fresh {
			s.reveal = top.CutTop(area.Y-top.Y, 0)
		}
		page.Skip(area, 6)
	}
	if fallback := s.face.Fallback; fallback != nil && s.form != railed {
		s.rows(p, area, []titanium.Row{{Label: fallback.Label, Color: titanium.Gold, Text: fallback.Note, Chips: fallback.Preview.Sure}})
	}
	if o.fresh && o.plate == nil && o.group != nil {
		s.reveal = whole.CutTop(area.Y-whole.Y, 0)
	}
}

func (s *Screen) plateOf(offer *reign.Plate, number int) plate {
	pl := plate{number: number, label: offer.Label, note: offer.Note, locked: offer.Locked, do: func() { s.choose(offer) }}
	if offer.Members != nil {
		// A group opens even when all of it is locked, to show why.
		pl.icon, pl.locked = "forward", ""
		if offer.Locked != "" {
			pl.chips = []reign.Chip{{Text: "All locked"}}
		}
		return pl
	}
	pl.chips, pl.contest, pl.selected = offer.Preview.Sure, offer.Preview.Contest, offer == s.order.plate
	if pl.contest != nil {
		pl.chips = slices.Concat(pl.chips, pl.contest.Results[reign.Success])
	}
	if pl.selected && pl.contest != nil {
		pl.contest = s.order.preview.Contest
	}
	if offer.Response.Fight != "" {
		pl.chips = append(slices.Clone(pl.chips), reign.Chip{Text: titanium.Fightable})
	}
	switch {
	case offer.Response.Dangerous:
		pl.chips = slices.Insert(slices.Clone(pl.chips), 0, reign.Chip{Text: "In person, dangerous"})
	case offer.Response.InPerson:
		pl.chips = slices.Insert(slices.Clone(pl.chips), 0, reign.Chip{Text: "In person"})
	}
	return pl
}

func (s *Screen) plate(p *page.Form, area *geom.Rect, pl plate) {
	control := p.Control(pl.label, geom.Rect{}, pl.do)
	control.Disabled = pl.locked != ""
	back := func(c *paint.Canvas, r geom.Rect) { titanium.Plate(c, r, &control.Control, pl.selected) }
	var number, end geom.Rect
	control.Rect = p.Box(area, geom.V(14, s.air), back, func(body *geom.Rect) {
		words := *body
		if pl.number > 0 && s.form != single {
			number = words.CutLeft(22, 12)
		}
		least := titanium.Target - 2*s.air
		if pl.contest != nil {
			end, least = words.CutRight(s.contestWidth(), 12), 44
		} else if pl.icon != "" {
			end = words.CutRight(24, 8)
		}
		words.Y += max(0, least-page.Measure(words.W, func(p *page.Form, r *geom.Rect) { s.plateWords(p, r, pl) })) / 2
		s.plateWords(p, &words, pl)
		page.Beside(body, words, body.Off(0, least))
	})
	number.Y, number.H, end.Y, end.H = control.Rect.Y, control.Rect.H, control.Rect.Y, control.Rect.H
	var target, sum string
	if pl.contest != nil {
		target, sum = titanium.Number(s.reign.Deck().Dice.Success)+"+", dieSum(pl.contest.Bonus)
	}
	p.Paint(func(c *paint.Canvas, _ ui.Time) {
		ink := titanium.Quiet
		if pl.selected {
			ink = titanium.Gold
		}
		if control.Disabled && number.W > 0 {
			titanium.Icon(c, "lock", number.Center(), 17, titanium.Muted)
		} else if number.W > 0 {
			c.Text(titanium.Number(pl.number), number.Center(), titanium.Numeral.In(ink).Centered())
		}
		if pl.contest != nil {
			drawRequirement(c, end, target, sum, control.Disabled)
		} else if pl.icon != "" {
			titanium.Icon(c, pl.icon, end.Center(), 22, titanium.Gold)
		}
	})
}

func (s *Screen) contestWidth() float64 {
	if s.form == single {
		return 58
	}
	return 72
}

func dieSum(bonus int) string {
	if bonus == 0 {
		return "d6"
	}
	return "d6 " + spaced(bonus)
}

// drawRequirement shows the total that succeeds, and what is rolled for it.
func drawRequirement(c *paint.Canvas, r geom.Rect, target, sum string, locked bool) {
	defer c.Restore(c.Save())
	if locked {
		c.Fade(faint)
	}
	titanium.Upright(c, r.Inset(0, r.H/2-22))
	left := r.At(1, 0.5).Off(-min(r.W-8, 56), 0)
	titanium.Die(c, left.Off(10, -11), 20, 1)
	c.Text(target, left.Off(27, -11), titanium.Numeral.At(19))
	c.Text(sum, left.Off(0, 13), titanium.Numeral.At(15))
}

// plateWords puts the chips beside the label or the note if they fit, and
// otherwise on rows of their own.
func (s *Screen) plateWords(p *page.Form, words *geom.Rect, pl plate) {
	title, note, text := titanium.Heading.At(min(25, s.title*0.75)), titanium.Body.At(15), pl.note
	if s.form == single {
		title.Size = 20
	}
	if pl.locked != "" {
		title.Color, note.Color, text = titanium.Quiet, titanium.Gold, sentence(pl.locked)
	}
	chips := pl.chips
	// beside moves as many of the first chips as fit to the end of a line.
	beside := func(line string, style paint.Style, pitch float64) {
		n := len(chips)
		for n > 0 && style.Width(line)+16+titanium.ChipsWidth(chips[:n]) > words.W {
			n--
		}
		if n == 0 || n < len(chips) && s.form == single {
			return
		}
		row := *words
		row = row.CutRight(titanium.ChipsWidth(chips[:n]), 0).Off(0, (pitch-titanium.ChipHeight)/2)
		p.Through(fadeIf(pl.locked != ""), func() { titanium.AddChips(p, &row, chips[:n]) })
		chips = chips[n:]
	}
	beside(pl.label, title, 26)
	p.Lines(words, pl.label, title, 26/title.Size)
	pitch := 21.0
	if text != "" && s.form != single {
		pitch = 24
		beside(text, note, pitch)
	}
	p.Lines(words, text, note, pitch/note.Size)
	if len(chips) > 0 {
		page.Skip(words, 3)
		p.Through(fadeIf(pl.locked != ""), func() { titanium.AddChips(p, words, chips) })
		page.Skip(words, 2)
	}
}

// faint is the opacity of what cannot happen.
const faint = 0.55

func fadeIf(faded bool) func(*paint.Canvas) {
	return func(c *paint.Canvas) {
		if faded {
			c.Fade(faint)
		}
	}
}
