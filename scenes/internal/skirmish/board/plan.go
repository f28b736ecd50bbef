package board

import (
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/ui"
	"throne/sim/skirmish"
)

// Plan is where everything goes. A rectangle that a form has no room for is empty.
type Plan struct {
	Wide bool
	// Rivals and Own each hold a side's sheet or chips. Band is over the ground, for
	// the score or else the near figure's allies.
	Rivals, Own, Band geom.Rect
	Ground, Coach     geom.Rect
	Prompt, Hand      geom.Rect
	// Innates and Buttons are one rectangle where there is no room for two.
	Innates, Buttons geom.Rect
	Seats            []Seat
	// Waves is the room that the foes' chips leave in a wide encounter.
	Waves geom.Rect
}

// chipHeight is also the height of a phone's buttons.
const chipHeight = 48

// Place cuts the area under a header. coached leaves room for a tutor's words.
func (f *Field) Place(v ui.View, area geom.Rect, coached bool) {
	p := Plan{Wide: v.Form == ui.Wide}
	switch v.Form {
	case ui.Wide:
		area = area.Inset(0, 14)
		area = area.Inset(0, max(0, (area.H-780)/2))
		left, right := area.CutLeft(272, 16), area.CutRight(276, 16)
		p.Rivals, p.Own = left.Row(0, 2, 14), left.Row(1, 2, 14)
		p.Hand, p.Band = area.CutBottom(164, 18), area.CutTop(36, 8)
		if f.Shown.Scenario.IsEncounter() {
			area.CutTop(chipHeight-p.Band.H, 0)
			p.Band.H = chipHeight
		}
		p.Buttons, p.Innates = right.CutBottom(52, 8), right.CutBottom(88, 34)
		p.Prompt = right
	case ui.Compact:
		area = area.Inset(0, 4)
		right := area.CutRight(max(308, area.W*0.44), 6)
		p.Rivals, p.Own = area.CutTop(46, 4), area.CutBottom(46, 4)
		p.Buttons, p.Hand = right.CutBottom(46, 5), right.CutBottom(geom.Clamp(right.H-128, 80, 140), 9)
		p.Innates, p.Prompt = p.Buttons, right
	default:
		area = area.Inset(0, 5)
		spare := geom.Clamp(area.H-540, 0, 200)
		p.Buttons = area.CutBottom(chipHeight, 5)
		if p.Innates = p.Buttons; spare > 110 {
			p.Innates, spare = area.CutBottom(48, 6), spare-54
		}
		// The first room to spare goes to the cards, whose longest text needs 20 more.
		p.Hand = area.CutBottom(84+max(min(20, spare*0.7), spare*0.42), 9)
		p.Own = area.CutBottom(chipHeight, 4)
		p.Prompt, p.Rivals = area.CutBottom(68, 4), area.CutTop(chipHeight, 4)
	}
	if coached && p.Wide {
		p.Coach = area.CutBottom(50, 8)
	} else if coached {
		p.Coach = area.CutBottom(52, 4)
	}
	p.Ground = area
	f.Plan = p
	f.seat()
}

// Seat is where a figure's sheet or chip is.
type Seat struct {
	Who   skirmish.FigureID
	Rect  geom.Rect
	Whole bool
}

// seat places every figure that is worth showing.
func (f *Field) seat() {
	var rivals, allies []skirmish.FigureID
	for who := range f.Shown.Count {
		f.names[who] = f.Narrator().Name(who)
		switch g := &f.Shown.Figures[who]; {
		case g.Class.Foe && !g.Standing():
		case g.Side == f.Shown.Figures[f.Near].Side:
			allies = append(allies, who)
		default:
			rivals = append(rivals, who)
		}
	}
	across := func(r geom.Rect, all []skirmish.FigureID) {
		for i, who := range all {
			f.Seats = append(f.Seats, Seat{who, r.Column(i, len(all), 3), false})
		}
	}
	switch encounter := f.Shown.Scenario.IsEncounter(); {
	case !f.Wide:
		across(f.Rivals, rivals)
		across(f.Own, allies)
		return
	case len(rivals) == 1 && !encounter:
		f.Seats = append(f.Seats, Seat{rivals[0], f.Rivals, true})
	default:
		rows := f.Rivals.Inset(10, 10)
		height := rows.H/float64(max(1, len(rivals))) - 2
		if encounter {
			height = min(height, 54)
		}
		for _, who := range rivals {
			f.Seats = append(f.Seats, Seat{who, rows.CutTop(height, 2), false})
		}
		if encounter {
			f.Waves = rows
			across(f.Band, allies)
		}
	}
	f.Seats = append(f.Seats, Seat{f.Near, f.Own, true})
}

// CardRect is the place of the ith card in a hand of n.
func (p *Plan) CardRect(i, n int) geom.Rect {
	gap := 4.0
	if p.Wide {
		gap = 12
	}
	width := min(p.Hand.Column(0, max(5, n), gap).W, 132)
	row := geom.Around(p.Hand.Center(), float64(n)*(width+gap)-gap, p.Hand.H)
	return row.Column(i, n, gap)
}

// unit is the scale of the ground's art.
func (p *Plan) unit() float64 { return geom.Clamp(min(p.Ground.W/610, p.Ground.H/385), 0.05, 1.25) }

// stage is the part of the ground over which zones' centres spread.
func (p *Plan) stage() geom.Rect {
	k := p.unit()
	r := p.Ground.Inset(max(26, 102*k), 0)
	r.CutTop(min(r.H*0.34, 122*k+4), 0)
	r.CutBottom(max(24, 58*k+12), 0)
	return r
}

func (f *Field) zoneShare(z skirmish.ZoneID) geom.Vec {
	zone := f.Shown.Scenario.Map.Zones[z]
	return geom.V(float64(zone.X)/100, float64(zone.Y)/100)
}

func (f *Field) zoneAt(z skirmish.ZoneID) geom.Vec {
	share := f.zoneShare(z)
	return f.stage().At(share.X, share.Y)
}

// ZoneRect is where a zone can be touched.
func (f *Field) ZoneRect(z skirmish.ZoneID) geom.Rect {
	k, at := f.unit(), f.zoneAt(z)
	w, h := 156*k, 104*k
	for other := range skirmish.ZoneID(len(f.Shown.Scenario.Map.Zones)) {
		between := f.zoneAt(other).Sub(at)
		if dx, dy := max(between.X, -between.X), max(between.Y, -between.Y); other != z && dx < max(w, ui.Target) && dy < max(h, ui.Target) {
			if dx >= ui.Target && dx/w > dy/h || dy < ui.Target {
				w = dx
			} else {
				h = dy
			}
		}
	}
	return geom.Around(at.Off(0, -6*k), max(ui.Target, w), max(ui.Target, h))
}

// crowd returns a figure's place among those in its zone, and how many they are.
func (f *Field) crowd(who skirmish.FigureID) (place, count int) {
	for other := range f.Shown.Count {
		if g := &f.Shown.Figures[other]; g.Zone == f.Shown.Figures[who].Zone && (other == who || f.onMap(other)) {
			if count++; other < who {
				place++
			}
		}
	}
	return place, count
}

// onMap reports whether a figure is drawn. A fallen hero lies where it fell.
func (f *Field) onMap(who skirmish.FigureID) bool {
	g := &f.Shown.Figures[who]
	return g.Standing() || !g.Class.Foe || f.Moving() && f.events[0].Figure == who
}

// berth is where a figure stands, in shares of a stage of the usual size.
func (f *Field) berth(who skirmish.FigureID) geom.Vec {
	const across, down = 450, 200
	place, count := f.crowd(who)
	offset := geom.V(-14, 8)
	if count > 1 {
		spread := min(70, 132/float64(count))
		offset = geom.V(spread*(float64(place)-float64(count-1)/2), 8)
	}
	if count > 3 {
		offset.Y += 22*float64(place%2) - 14
	}
	return f.zoneShare(f.Shown.Figures[who].Zone).Off(offset.X/across, offset.Y/down)
}

// foot is where a figure is now.
func (f *Field) foot(who skirmish.FigureID) geom.Vec {
	const across, down = 450, 200
	zone, k := f.zoneShare(f.Shown.Figures[who].Zone), f.unit()
	resting := f.berth(who)
	at := zone.Add(f.places[who].Sub(resting))
	return f.stage().At(at.X, at.Y).Off((resting.X-zone.X)*across*k, (resting.Y-zone.Y)*down*k)
}

// Away returns how far a point is from a figure's piece.
func (f *Field) Away(at geom.Vec, who skirmish.FigureID) float64 { return f.chest(who).Sub(at).Len() }

// PieceAt returns the figure whose piece is under a point, or None.
func (f *Field) PieceAt(at geom.Vec) skirmish.FigureID {
	found := skirmish.FigureID(skirmish.None)
	for who := range f.Shown.Count {
		scale := f.stature(who)
		body := geom.Around(f.foot(who).Off(0, -150*scale), 190*scale, 340*scale)
		if f.Shown.Figures[who].Standing() && body.Has(at) && (found == skirmish.None || f.Away(at, who) < f.Away(at, found)) {
			found = who
		}
	}
	return found
}

// stature is the scale of a figure's piece.
func (f *Field) stature(who skirmish.FigureID) float64 {
	scale := 0.37
	switch g := &f.Shown.Figures[who]; {
	case g.Class.Boss:
		scale = 0.36
	case g.Class.Foe:
		scale = 0.25
	case f.Shown.Count > 2:
		scale = 0.31
	}
	if _, count := f.crowd(who); count > 3 {
		scale *= 0.8
	}
	return scale * f.unit()
}
