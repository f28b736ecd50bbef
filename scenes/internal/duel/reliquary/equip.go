package reliquary

import (
	"fmt"
	"slices"

	"throne/internal/sound"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/sim/career"
	"throne/sim/duel"
)

// vacancyFor returns the slot that a relic is in, or else the best one to put it in.
func (s *Screen) vacancyFor(id duel.RelicID) int {
	if slot := s.slotOf(id); slot >= 0 {
		return slot
	}
	best := -1
	for slot, held := range s.king.Slots() {
		if duel.SlotKind(slot) == id.Kind() && (best < 0 || held == duel.NoRelic && s.king.Slots()[best] != duel.NoRelic) {
			best = slot
		}
	}
	return best
}

// pickSlot selects a slot, and with it the relic there or one that could go there.
func (s *Screen) pickSlot(slot int) {
	s.slot = slot
	id := s.king.Slots()[slot]
	for candidate := duel.RelicID(duel.RelicCount); s.king.Slots()[slot] == duel.NoRelic && candidate > 0; candidate-- {
		if candidate.Kind() == duel.SlotKind(slot) && (id == duel.NoRelic || s.owns(candidate) && s.slotOf(candidate) < 0) {
			id = candidate
		}
	}
	s.show(id)
	if s.layout.view.Form != ui.Wide {
		s.filters.school, s.filters.kind = anySchool, duel.SlotKind(slot)
	} else {
		s.controls.Focus(&s.cells[id-1])
	}
}

// press shows a relic. Pressing the one that is already on show equips it;
// taking one off is left to the button, since a double click would do it unseen.
func (s *Screen) press(id duel.RelicID) {
	s.controls.Focus(&s.cells[id-1])
	switch {
	case s.layout.view.Form != ui.Wide || id != s.card.Relic:
		s.show(id)
		s.cardOpen = true
		s.cardControls.Focus(&s.act.Control)
	case s.act.Disabled:
	case s.slotOf(id) == s.slot:
		s.controls.Focus(&s.act.Control)
	default:
		s.carryOut()
	}
}

func (s *Screen) show(id duel.RelicID) {
	s.fitting.relic = duel.NoRelic // the player has moved on, or it has its answer
	if duel.SlotKind(s.slot) != id.Kind() {
		s.slot = s.vacancyFor(id)
	}
	s.card = kingart.NewCard(s.options.Rules, id)
	s.replan()
}

// plan is what the main button would do with the relic on show.
type plan struct {
	loadout duel.Loadout
	claim   bool
}

func (s *Screen) replan() {
	id, held := s.card.Relic, s.king.Slots()[s.slot]
	s.plan, s.act.Disabled = plan{loadout: s.king.With(s.slot, id)}, false
	if held != duel.NoRelic && held != id {
		s.card.Notes[2] = kingart.Note{Label: "Replaces", Value: held.Name()}
	}
	switch {
	case !s.owns(id) && s.state.Decreed && s.state.Charges > 0:
		s.plan.claim, s.act.Label = true, "CLAIM IT"
	case !s.owns(id):
		s.act.Label, s.act.Disabled = "NOT YET FOUND", true
	case held == id:
		s.plan.loadout, s.act.Label = s.king.With(s.slot, duel.NoRelic), "UNEQUIP"
	case s.slotOf(id) >= 0:
		s.act.Label = fmt.Sprintf("MOVE TO SLOT %d", s.slot+1)
	default:
		s.act.Label = fmt.Sprintf("EQUIP IN SLOT %d", s.slot+1)
	}
	s.comparison.fields = s.fields()
	s.compare(0)
	s.noteComparison()
}

func (s *Screen) carryOut() {
	id := s.card.Relic
	if s.plan.claim {
		s.env.Ask("Claim "+id.Name()+"?", "This spends your Decree and one candle.", "Claim", func() {
			s.env.Send(career.Redeem{Pick: id}, func() {
				s.cardOpen = false
				s.options.Ceremony()
			})
		})
		return
	}
	s.cardOpen, s.fitting.relic = false, duel.NoRelic
	s.controls.ToTop()
	s.equip(s.plan.loadout)
}

func (s *Screen) equip(l duel.Loadout) {
	s.env.Sound.Play(sound.Equip)
	if s.options.Sparring != nil {
		s.options.Sparring.Loadout = l
	} else {
		s.env.Send(career.SetLoadout{Loadout: l}, nil)
	}
}

// reorder moves an active to another slot, and shifts those in between.
func (s *Screen) reorder(from, to int) {
	l := s.king.Loadout
	moved := l.Actives[from]
	l.Actives = [4]duel.RelicID(slices.Insert(slices.Delete(l.Actives[:], from, from+1), to, moved))
	s.slot = to
	s.equip(l)
}

func (s *Screen) buyDecree() {
	s.env.Ask("Decree a Relic?", fmt.Sprintf("Spend %d dust. Your next redeem is then any relic that you lack, of your own choosing.", career.DecreeDust),
		"Decree", func() {
			s.env.Send(career.BuyDecree{}, func() { s.filters.ownership = missing })
		})
}
