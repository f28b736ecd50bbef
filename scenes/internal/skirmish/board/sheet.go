package board

import (
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/sim/skirmish"
)

// SheetParts returns the head of a sheet, and the place of its feat.
func SheetParts(r geom.Rect) (head, feat geom.Rect) {
	return geom.R(r.X+8, r.Y+8, r.W-16, 80), geom.R(r.X+14, r.Bottom()-62, r.W-28, 48)
}

// Sheet draws a figure's combat face on a panel.
func (b *Board) Sheet(c *paint.Canvas, r geom.Rect, who skirmish.FigureID) {
	g := &b.Shown.Figures[who]
	ui.Panel(c, r)
	head, feat := SheetParts(r)
	if b.Cursor.Figures[who] || b.Cursor.Aimed[who] && who != b.Near && b.Shown.Count > 2 {
		b.mark(c, head, who)
	}
	PieceOf(&b.Shown, who).Portrait(c, head.CutLeft(80, 6).Center().Off(0, 2), 33, b.tint(who))
	head.W -= 4
	c.Text(b.Title(who), head.At(0, 0).Off(0, 26), ui.Heading.At(22).Tracked(0.02).Elide(head.W))
	c.Text(b.Roles[who], head.At(0, 0).Off(0, 48), ui.Label.At(12).Elide(head.W))
	c.Text(Piles(g), head.At(0, 0).Off(0, 67), Plain.Fit(head.W))

	body := geom.R(r.X+16, head.Bottom()+4, r.W-32, feat.Y-head.Bottom()-4)
	row := body.CutTop(26, 0)
	c.Text("Health", row.CutLeft(52, 0).At(0, 0.5), ui.Label.At(12))
	c.Text(ui.Textf("/ %d", int(g.MaxHealth)), row.CutRight(26, 0).At(1, 0.5).Off(0, 2), ui.Caption.Right())
	c.Text(ui.Textf("%d", int(g.Health)), row.CutRight(26, 2).At(1, 0.5), ui.Number.Right())
	b.healthBar(c, row.Inset(0, 7), who)
	row = body.CutTop(26, 4)
	c.Text("Mana", row.CutLeft(52, 0).At(0, 0.5), ui.Label.At(12))
	row.CutLeft(manaRow(c, row.At(0, 0.5), 9, g), 0)
	conditions(c, row, g)

	rows := geom.R(feat.X, body.Y, feat.W, body.H-5)
	if g.Class.Foe {
		b.faceUp(c, rows, who)
	} else {
		for slot := range skirmish.Slot(len(g.Gear)) {
			b.gear(c, rows.Row(int(slot), 2, 4), g, slot)
		}
	}
	if first, more := FirstFeat(g); more >= 0 {
		Feat(c, feat, b.Shown.Book.Cards[g.Feats[first]], g.FeatSpent[first], more)
	} else {
		ui.Well(c, feat)
		c.Text("No feat", feat.Center(), ui.Label.At(12).Centered())
	}
}

// FirstFeat returns the place of a figure's first unspent feat, or else of its first,
// and how many others it has, which is -1 if it has none at all.
func FirstFeat(g *skirmish.Figure) (first, more int) {
	more = -1
	for i, id := range g.Feats {
		if id != skirmish.NoCard {
			more++
			if g.FeatSpent[first] && !g.FeatSpent[i] {
				first = i
			}
		}
	}
	return first, more
}

// Piles counts a figure's cards.
func Piles(g *skirmish.Figure) string {
	return join(ui.Textf("Hand %d · Library %d", g.Hand.Len(), g.Library.Len()), " · ", ui.Textf("Discard %d", g.Discards.Len()))
}

func (b *Board) faceUp(c *paint.Canvas, r geom.Rect, who skirmish.FigureID) {
	hand := b.Shown.Figures[who].Hand.Cards()
	for i, id := range hand[:min(2, len(hand))] {
		card, row := b.Shown.Book.Cards[id], r.Row(i, 2, 4)
		ui.Well(c, row)
		twoLines(c, row.Inset(6, 0), Icon(card.Icon), card.Name, card.Text(), ui.Muted)
	}
}

func twoLines(c *paint.Canvas, r geom.Rect, icon, name, note string, ink paint.Color) {
	ui.Icon(c, icon, r.CutLeft(26, 6).Center(), 22, ui.BrassLight)
	c.Text(name, r.At(0, 0.5).Off(0, -7), ui.Number.At(15).Elide(r.W))
	c.Text(note, r.At(0, 0.5).Off(0, 8), ui.Caption.At(13).In(ink).Elide(r.W))
}

// GearRow draws an item, what it does, and its durability.
func GearRow(c *paint.Canvas, r geom.Rect, gear *skirmish.Gear, left int16, warning string) {
	ui.Well(c, r)
	note, ink := gear.Text, ui.Muted
	if left == 0 {
		warning = "Broken"
	}
	if warning != "" {
		c.Edge(r, 7, 1, ui.Bad.Fade(0.6).Flat())
		note, ink = warning, ui.Bad
	}
	r = r.Inset(6, 0)
	for i := gear.Durability - 1; i >= 0; i-- {
		pip := geom.Around(r.CutRight(11, 2).Center(), 9, 15)
		c.Edge(pip.Inset(-1, -1), 0, 1, ui.BrassDark.Flat())
		if i < left {
			c.Rect(pip, ui.Gold)
		}
	}
	twoLines(c, r, Icon(gear.Icon), gear.Name, note, ink)
}

func (b *Board) gear(c *paint.Canvas, r geom.Rect, g *skirmish.Figure, slot skirmish.Slot) {
	GearRow(c, r, g.Gear[slot], g.Durability[slot], Warning(&b.Shown, g, slot))
	at := r.At(1, 0.5).Off(-22-13*float64(g.Gear[slot].Durability), 0)
	if g.Token == slot {
		c.Disc(at, 10, paint.Hex(0x66CF8A).Flat())
		ui.Icon(c, "forge", at, 15, ui.Ink)
	}
}

// Warning says when an item that is about to break will do so.
func Warning(f *skirmish.Fight, g *skirmish.Figure, slot skirmish.Slot) string {
	switch {
	case !g.Fragile(slot) || f.Over:
		return ""
	case f.Mode.GearWears == skirmish.EachFight:
		return "Breaks after this fight"
	case g.Library.Len() < int(g.Draw()):
		return "Your next draw may break it"
	case g.Library.Len() < 2*int(g.Draw()):
		return "Next reshuffle breaks it"
	default:
		return ""
	}
}

// healthBar hatches what the action being weighed would take.
func (b *Board) healthBar(c *paint.Canvas, r geom.Rect, who skirmish.FigureID) {
	g := &b.Shown.Figures[who]
	share := func(n int16) float64 { return float64(n) / float64(g.MaxHealth) }
	left := max(0, g.Health-b.Cursor.Loses[who])
	ui.Meter(c, r, share(left), 0)
	lost := geom.R(r.X+1+(r.W-2)*share(left), r.Y+1, (r.W-2)*share(g.Health-left), r.H-2)
	c.Rect(lost, paint.Hex(0xB01E14).Flat())
	for x := lost.X + 1; x+4 < lost.Right() && r.H > 8; x += 5 {
		c.Line(ui.Cream.Fade(0.7).Flat(), 1, geom.V(x, lost.Bottom()-1), geom.V(x+4, lost.Y+1))
	}
}

// manaRow returns the width that it took.
func manaRow(c *paint.Canvas, from geom.Vec, radius float64, g *skirmish.Figure) float64 {
	n, pitch := max(g.Class.Mana, g.Mana), radius*2.3
	for i := range n {
		Mana(c, from.Off(radius+pitch*float64(i), 0), radius, i < g.Mana)
	}
	return pitch * float64(n)
}

// conditions draws as many as fit, from the right.
func conditions(c *paint.Canvas, r geom.Rect, g *skirmish.Figure) {
	for _, mark := range [...]struct {
		shown bool
		icon  string
		n     int16
		ink   paint.Color
	}{{g.Guard > 0, "shield", g.Guard, Sky}, {g.Bleed > 0, "drop", g.Bleed, ui.Bad}, {g.Dazed, "spiral", 0, Violet}, {g.Exposed, "eye", 0, ui.Ember}} {
		if !mark.shown || r.W < 16+8*float64(min(mark.n, 1)) {
			continue
		}
		if mark.n > 0 {
			c.Text(ui.Textf("%d", int(mark.n)), r.CutRight(8, 0).Center(), ui.Number.At(15).In(mark.ink).Centered())
		}
		ui.Icon(c, mark.icon, r.CutRight(16, 2).Center(), 16, mark.ink)
	}
}

// mark lights a figure that can be aimed at, or is.
func (b *Board) mark(c *paint.Canvas, r geom.Rect, who skirmish.FigureID) {
	switch {
	case b.Cursor.Aimed[who]:
		c.Edge(r, 7, 2, ui.Bad.Flat())
	case b.Cursor.Figures[who]:
		c.Edge(r, 7, 2, Teal.Flat())
	case b.Shown.Count > 2 && who == b.Near && b.Shown.MayAct(who):
		c.Edge(r, 7, 2, ui.BrassLight.Flat())
	}
}

func (b *Board) tint(who skirmish.FigureID) paint.Color {
	if g := &b.Shown.Figures[who]; !g.Standing() || g.Done && g.Side == b.Shown.Active {
		return paint.White.Bright(0.45)
	}
	return paint.White
}

// Chip draws as much of a figure as fits in a strip some 48 high.
func (b *Board) Chip(c *paint.Canvas, r geom.Rect, who skirmish.FigureID) {
	g, piece := &b.Shown.Figures[who], PieceOf(&b.Shown, who)
	c.Plate(r, 7, piece.Hues.Dark.Mix(ui.Ink, 0.45).Across(paint.Hex(0x1C110A)))
	c.Edge(r, 7, 1, ui.BrassDark.Flat())
	b.mark(c, r, who)
	if r.H >= 80 {
		foot := r.CutBottom(34, 0).Inset(12, 6).Off(0, -4)
		c.Text(ui.Textf("Hand %d · Library %d", g.Hand.Len(), g.Library.Len()), foot.At(0, 0.5), Plain)
		b.belongings(c, foot, g)
	}
	r = geom.Around(r.Center(), r.W-8, 42)
	health := ui.Textf("%d", int(g.Health))
	if r.W < 96 {
		b.healthBar(c, r.CutBottom(5, 0).Inset(2, 0), who)
		radius := min(15, r.W/4+1)
		b.portrait(c, r.CutLeft(2*radius, 0).Center(), radius, who)
		c.Text(health, r.At(1, 0.27), ui.Number.At(17).Right())
		r = r.Row(1, 2, 0)
		if !g.Class.Foe && r.W >= 40 {
			Cost(c, r.CutLeft(16, 0).Center().Off(2, 0), 6.5, g.Mana)
		}
		b.status(c, r, who)
		return
	}
	b.portrait(c, r.CutLeft(40, 5).Center(), 18, who)
	r.W -= 3
	if r.W >= 225 && !g.Class.Foe {
		side := r.CutRight(108, 8)
		b.belongings(c, side.Row(0, 2, 0), g)
		c.Text(ui.Textf("Hand %d · Library %d", g.Hand.Len(), g.Library.Len()), side.At(1, 0.78), Plain.At(13).Right())
	}
	top, bar, bottom := r.CutTop(18, 0), r.CutTop(7, 1), r
	used := c.Text(health, top.At(1, 0.5), ui.Number.At(18).Right())
	if top.W > 70 {
		c.Text(b.names[who], top.At(0, 0.5), ui.Number.At(15).In(ui.BrassLight).Elide(top.W-used-4))
	}
	b.healthBar(c, bar.Inset(1, 0.5), who)
	if top.W > 150 && g.Class.Foe { // its hand is face up
		for _, id := range g.Hand.Cards() {
			ui.Icon(c, Icon(b.Shown.Book.Cards[id].Icon), bottom.CutRight(16, 4).Center().Off(0, 1), 16, ui.Cream)
		}
	}
	if bottom.W > 90 && b.Intents[who].Damage == 0 {
		bottom.CutLeft(manaRow(c, bottom.At(0, 0.6), 5.5, g), 0)
	} else if !g.Class.Foe {
		Cost(c, bottom.CutLeft(16, 0).Center().Off(0, 2), 6.5, g.Mana)
	}
	b.status(c, bottom.Off(0, 1), who)
}

func (b *Board) portrait(c *paint.Canvas, at geom.Vec, radius float64, who skirmish.FigureID) {
	PieceOf(&b.Shown, who).Portrait(c, at, radius, b.tint(who))
	if g := &b.Shown.Figures[who]; g.Class.Foe && !g.Class.Boss {
		serial(c, at.Off(-radius+5, radius-5), g)
	}
}

func serial(c *paint.Canvas, at geom.Vec, g *skirmish.Figure) {
	defer c.Restore(c.Save())
	c.AsPicture()
	c.Disc(at, 7.5, ui.Ink.Flat())
	c.Text(ui.Textf("%d", int(g.Serial)), at, ui.Number.At(12).In(Violet).Centered())
}

// status shows a foe's intent, in its target's colour, and then any conditions.
func (b *Board) status(c *paint.Canvas, r geom.Rect, who skirmish.FigureID) {
	if intent := b.Intents[who]; intent.Damage > 0 {
		hues, text := PieceOf(&b.Shown, intent.Target).Hues, ui.Textf("%d", int(intent.Damage))
		if r.W > 110 {
			text = join(text, " to ", b.names[intent.Target])
		}
		style := ui.Number.At(13).Centered().Elide(r.W - 8)
		tag := geom.Around(r.CutLeft(min(r.W, style.Width(text)+10), 2).Center(), style.Width(text)+10, 14)
		c.Plate(tag, 4, hues.Mid.Mix(hues.Dark, 0.5).Bright(0.8).Flat())
		c.Text(text, tag.Center(), style)
	}
	conditions(c, r, &b.Shown.Figures[who])
}

// belongings sums up a hero's gear and feat.
func (b *Board) belongings(c *paint.Canvas, row geom.Rect, g *skirmish.Figure) {
	if first, more := FirstFeat(g); more >= 0 {
		ink := Violet
		if g.FeatSpent[first] {
			ink = ink.Fade(0.3)
		}
		ui.Icon(c, Icon(b.Shown.Book.Cards[g.Feats[first]].Icon), row.CutRight(18, 8).Center(), 18, ink)
	}
	for _, slot := range [...]skirmish.Slot{skirmish.Kit, skirmish.Weapon} {
		ink := ui.BrassLight
		switch {
		case g.Token == slot:
			ink = ui.Good
		case g.Durability[slot] == 0:
			ink = ui.Muted.Fade(0.45)
		case g.Fragile(slot):
			ink = ui.Bad
		}
		c.Text(ui.Textf("%d", int(g.Durability[slot])), row.CutRight(9, 1).Center(), ui.Number.At(15).In(ink).Centered())
		ui.Icon(c, Icon(g.Gear[slot].Icon), row.CutRight(18, 8).Center(), 18, ink)
	}
}
