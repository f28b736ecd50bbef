package reliquary

import (
	"fmt"

	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/sim/duel"
)

// slots is the loadout. Its actives can be dragged into another order.
type slots struct {
	brief   func(duel.RelicID) string
	cells   [duel.SlotCount]ui.Control
	reorder func(from, to int)
	roomy   bool // a slot also says what its relic does

	grabbed  int // -1 for none
	grabAt   geom.Vec
	drag     geom.Vec
	dragging bool
}

const actives = len(duel.Loadout{}.Actives)

func (s *slots) join(g *ui.Group, pick func(slot int), reorder func(from, to int)) {
	s.reorder, s.grabbed = reorder, -1
	for i := range s.cells {
		s.cells[i] = ui.Control{Name: fmt.Sprintf("Slot %d", i+1), Do: func() { pick(i) }}
		g.Add(&s.cells[i])
	}
	s.cells[0].Handle = s.handle
}

func (s *slots) activeAt(p geom.Vec) int {
	for i := range actives {
		if s.cells[i].Rect.Inset(-4, -4).Has(p) {
			return i
		}
	}
	return -1
}

func (s *slots) handle(in *ui.Input) {
	if in.Pointer.Pressed {
		s.grabbed, s.grabAt, s.dragging = s.activeAt(in.At), in.At, false
	}
	if s.grabbed < 0 {
		return
	}
	s.drag, in.Grabbed = in.At.Sub(s.grabAt), true
	s.dragging = s.dragging || s.drag.Len() > 8
	if in.Pointer.Held {
		return
	}
	if to := s.activeAt(in.At); s.dragging && in.Pointer.Released && to >= 0 && to != s.grabbed {
		s.reorder(s.grabbed, to)
	}
	s.grabbed, s.dragging = -1, false
}

func (s *slots) draw(c *paint.Canvas, king *duel.King, selected int) {
	relics := king.Slots()
	for i, id := range relics {
		r := s.cells[i].Rect
		if s.dragging && i == s.grabbed {
			ui.Well(c, r)
			continue
		}
		s.drawSlot(c, r, i, id)
		target := s.dragging && i == s.activeAt(s.grabAt.Add(s.drag))
		if i == selected && !s.dragging || target {
			c.Plate(r, 7, ui.BrassMid.Light(0.2).Across(ui.BrassMid.Light(0.04)))
			c.Edge(r, 7, 2, ui.BrassLight.Flat())
			ui.FocusMark(c, r.At(0.5, 1))
		}
		if s.cells[i].Lit() {
			ui.FocusRing(c, r, 7)
		}
	}
	if s.dragging {
		r := s.cells[s.grabbed].Rect.Off(s.drag.X, s.drag.Y)
		c.Aura(r, 7, 14, ui.Ink.Fade(0.7))
		s.drawSlot(c, r, s.grabbed, relics[s.grabbed])
		c.Edge(r, 7, 1.5, ui.BrassMid.Flat())
	}
}

var emptySlots = [...]string{duel.ActiveKind: "No active", duel.PassiveKind: "No passive", duel.WeaponKind: "No weapon"}

// drawNamedSlot draws a phone's slot, which has room for a name and no more.
func drawNamedSlot(c *paint.Canvas, r geom.Rect, slot int, id duel.RelicID) {
	ui.Well(c, r)
	kingart.Slot(c, r.CutLeft(r.H, 6), id, duel.SlotKind(slot))
	if id == duel.NoRelic {
		c.Text(emptySlots[duel.SlotKind(slot)], r.At(0, 0.5), nameStyle)
		return
	}
	drawName(c, id, r.At(0, 0.5), ui.Cream)
}

func (s *slots) drawSlot(c *paint.Canvas, r geom.Rect, slot int, id duel.RelicID) {
	if !s.roomy {
		drawNamedSlot(c, r, slot, id)
		return
	}
	ui.Well(c, r)
	left := r.At(0, 0.5)
	c.Text(ui.Textf("%d", slot+1), r.At(1, 0.5).Off(-10, 11), ui.Number.At(14).In(ui.BrassDark.Mix(ui.Muted, 0.5)).Right())
	if id == duel.NoRelic {
		c.Ring(left.Off(30, 0), 15, 1.2, ui.BrassDark.Flat())
		c.Text("Empty", left.Off(62, 0), ui.Title.At(14).In(ui.Muted))
		return
	}
	kingart.Emblem(c, id, left.Off(30, 0), 44, paint.White)
	c.Text(id.Name(), left.Off(62, -9), ui.Title.At(14).Tracked(0).Fit(r.W-68))
	c.Text(s.brief(id), left.Off(62, 11), ui.Caption)
}
