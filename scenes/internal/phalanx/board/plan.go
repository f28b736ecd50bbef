package board

import (
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/phalanx/cards"
	"throne/scenes/internal/ui"
	"throne/sim/phalanx"
	"throne/sim/phalanx/combat"
)

// Plan is where everything on the table goes. Pairs are the near side, then the far.
type Plan struct {
	// Bar is for the screen's buttons.
	Bar geom.Rect

	view      ui.View
	surface   geom.Rect
	grid      geom.Rect // the four columns
	cardScale float64
	hand      geom.Rect
	handScale float64
	handRows  int
	// A wide table has a portrait and a life bar for each player, and a panel for
	// the attack. A narrow one has a strip for each, and only the note.
	portraits, lives, strips [2]geom.Rect
	panel, words             geom.Rect
}

// The hand is largest as it is dealt, and afterwards holds four.
const dealtHand, keptHand = 12, 4

// Layout fits the table into an area of a view, which must not scroll. Given a
// footer's height, Bar runs under the whole table and not among its parts.
func (t *Table) Layout(v ui.View, area geom.Rect, footer float64) {
	p := Plan{view: v}
	most := keptHand
	if t.settled.Turn == 0 || t.Moving() && t.moments[0].position.Turn == 0 {
		most = dealtHand
	}
	if footer > 0 {
		margin := v.Margin() / 3
		area.CutBottom(margin, 0)
		p.Bar = area.CutBottom(footer, margin/2)
	}
	switch v.Form {
	case ui.Wide:
		p.spread(area)
	case ui.Compact:
		area = area.Inset(0, 5)
		p.surface = area.CutLeft(min(area.W*0.46, area.H*1.05), 8)
		p.strips[1] = area.CutTop(stripHeight, 3)
		p.cutBar(&area, ui.Target+2, 3)
		p.hand = area.CutBottom(handHeight(area, most, min(84, area.H*0.3)), 3)
		p.strips[0] = area.CutBottom(stripHeight, 3)
		p.words = area
	default:
		area = area.Inset(0, 5)
		gap := geom.Clamp((area.H-480)/30, 3, 8)
		p.strips[1] = area.CutTop(stripHeight, gap)
		p.cutBar(&area, ui.Target+gap, gap)
		p.words = area.CutBottom(geom.Clamp(area.H*0.12, 52, 68), gap)
		p.hand = area.CutBottom(handHeight(area, most, min(104, area.H*0.17)), gap)
		p.strips[0] = area.CutBottom(stripHeight, gap)
		p.surface = area
	}
	p.fitCards(most)
	t.Plan = p
}

const stripHeight = 38

// cutBar makes room for the buttons, unless they have a footer.
func (p *Plan) cutBar(from *geom.Rect, height, gap float64) {
	if p.Bar.Empty() {
		p.Bar = from.CutBottom(height, gap)
	}
}

func (p *Plan) spread(area geom.Rect) {
	area = geom.Around(area.Center(), area.W, min(area.H, 760))
	area.CutTop(12, 0)
	side := geom.Clamp(area.W-960, 216, 272)
	players := area.CutLeft(side, 20)
	players.H -= 24
	p.portraits = [2]geom.Rect{players.Row(1, 2, 16), players.Row(0, 2, 16)}
	p.panel = area.CutRight(side+104, 20)
	p.panel.H -= 24
	p.words = ui.PanelBody(p.panel)
	p.words.CutBottom(8, 0)
	p.cutBar(&p.words, 56, 10)
	p.lives[1] = area.CutTop(32, 7).Off(0, -2)
	area.CutBottom(4, 0)
	p.hand = area.CutBottom(110, 4)
	p.lives[0] = area.CutBottom(32, 7)
	p.surface = area
}

// handHeight is that of one row of cards or, if they would be too close to touch, of two.
func handHeight(area geom.Rect, most int, row float64) float64 {
	if float64(most)*ui.Target > area.W {
		return max(2*ui.Target+4, row)
	}
	return max(ui.Target+8, row)
}

func (p *Plan) fitCards(most int) {
	inner := p.surface.Inset(6, 6)
	if p.view.Form == ui.Wide {
		inner = p.surface.Inset(40, 9)
	}
	p.cardScale = min((inner.H-centreGap)/4*0.95/cards.Height, inner.W/4*0.88/cards.Width)
	p.grid = geom.Around(inner.Center(), min(inner.W, 4*1.46*cards.Width*p.cardScale), inner.H)

	p.handRows = 1
	across := p.hand.W - float64(most-1)*ui.Target
	p.handScale = min((p.hand.H-10)/cards.Height, across/cards.Width)
	if across < 52 {
		p.handRows = 2
		p.handScale = min((p.hand.H-ui.Target)/cards.Height*1.25, p.hand.W/6.4/cards.Width)
	}
}

const centreGap = 8

// Column returns a column of the board, both players' halves together.
func (p *Plan) Column(column int8) geom.Rect { return p.grid.Column(int(column), phalanx.Columns, 0) }

// Half returns the near player's two slots of a column.
func (t *Table) Half(column int8) geom.Rect {
	return t.cardRect(t.slot(t.Near, column, combat.Front)).Union(t.cardRect(t.slot(t.Near, column, combat.Back))).Inset(-3, -1)
}

// far returns 0 for the near seat and 1 for the other, as the plan's pairs go.
func (t *Table) far(seat phalanx.Seat) int {
	if seat == t.Near {
		return 0
	}
	return 1
}

// down is 1 for the near seat and -1 for the other.
func (t *Table) down(seat phalanx.Seat) float64 { return float64(1 - 2*t.far(seat)) }

func (t *Table) slot(seat phalanx.Seat, column int8, rank combat.Target) geom.Vec {
	pitch := (t.grid.H - centreGap) / 4
	return t.Column(column).Center().Off(0, t.down(seat)*(centreGap/2+pitch*(float64(rank)+0.5)))
}

func (t *Table) cardRect(at geom.Vec) geom.Rect {
	return geom.Around(at, cards.Width*t.cardScale, cards.Height*t.cardScale)
}

// HandCard returns the part of the ith card of n in the near hand that can be touched.
func (p *Plan) HandCard(i, n int) geom.Rect {
	row := p.hand
	if p.handRows == 2 && n > keptHand+2 {
		first := (n + 1) / 2
		row = p.hand.Row(0, 2, 0)
		if i < first {
			n = first
		} else {
			row = p.hand.Row(1, 2, 0)
			i -= first
			n -= first
		}
	}
	width := cards.Width * p.handScale
	stride := max(ui.Target, min(width+5, (row.W-width)/float64(max(1, n-1))))
	left := row.Center().X - (stride*float64(n-1)+max(width, stride))/2
	return geom.R(left+stride*float64(i), row.Y, stride, row.H)
}

// handAt returns the middle of a card in a player's hand.
func (t *Table) handAt(seat phalanx.Seat, i, n int) geom.Vec {
	if seat != t.Near {
		return t.surface.At(0.5, 0).Off(0, -20)
	}
	r, width, height := t.HandCard(i, n), cards.Width*t.handScale, cards.Height*t.handScale
	y := geom.Clamp(r.Center().Y+2, t.hand.Y+height/2, t.hand.Bottom()-height/2)
	return geom.V(r.X+max(width, r.W)/2, y)
}
