package reliquary

import (
	"throne/scenes/internal/regalia"
	"throne/sim/duel"
)

// fitting tries a new relic in each slot that could take it, when none is empty, so
// that the one which is offered is where it does most good.
type fitting struct {
	relic duel.RelicID // NoRelic once it is over
	slots []int
	odds  [duel.SlotCount]regalia.Odds
}

func (s *Screen) beginFitting(id duel.RelicID) {
	if s.slotOf(id) >= 0 || s.king.Slots()[s.slot] == duel.NoRelic {
		return
	}
	f, foes := &s.fitting, s.foes()
	f.relic = id
	for slot := range s.king.Slots() {
		if changed := s.king; duel.SlotKind(slot) == id.Kind() {
			changed.Loadout = s.king.With(slot, id)
			f.slots = append(f.slots, slot)
			f.odds[slot].Ask(s.env, s.options.Rules, changed, foes)
		}
	}
}

// finishFitting selects the best slot once every one has been tried.
func (s *Screen) finishFitting() {
	f := &s.fitting
	if f.relic == duel.NoRelic {
		return
	}
	best, most := s.slot, -1
	for _, slot := range f.slots {
		if f.odds[slot].Busy() {
			return
		}
		if percent, _ := f.odds[slot].Percent(); percent > most {
			best, most = slot, percent
		}
	}
	s.slot = best
	s.show(f.relic)
}
