package reliquary

import (
	"throne/scenes/internal/kingart"
	"throne/sim/duel"
)

// fitting tries a new relic in each slot that could take it, when none is empty, so
// that the one which is offered is where it does most good.
type fitting struct {
	relic duel.RelicID // NoRelic once it is over
	slots []int        // those that are level so far
	stage int          // the field that they are being tried against
	odds  [duel.SlotCount]kingart.Odds
}

func (s *Screen) beginFitting(id duel.RelicID) {
	if s.slotOf(id) >= 0 || s.king.Slots()[s.slot] == duel.NoRelic {
		return
	}
	f := &s.fitting
	f.relic = id
	for slot := range s.king.Slots() {
		if duel.SlotKind(slot) == id.Kind() {
			f.slots = append(f.slots, slot)
		}
	}
	s.askFitting()
}

func (s *Screen) askFitting() {
	f := &s.fitting
	if f.relic == duel.NoRelic {
		return
	}
	for _, slot := range f.slots {
		changed := s.king
		changed.Loadout = s.king.With(slot, f.relic)
		f.odds[slot].Ask(s.env, s.options.Rules, changed, s.comparison.fields[f.stage].kings)
	}
}

// finishFitting selects the best slot once every one has been tried. Those that tie
// are tried again against the next field.
func (s *Screen) finishFitting() {
	f := &s.fitting
	if f.relic == duel.NoRelic {
		return
	}
	var best []int
	most := -1
	for _, slot := range f.slots {
		percent, known := f.odds[slot].Percent()
		if !known {
			return
		}
		if percent > most {
			best = nil
			most = percent
		}
		if percent == most {
			best = append(best, slot)
		}
	}
	if len(best) > 1 && f.stage+1 < len(s.comparison.fields) {
		f.slots = best
		f.stage++
		s.askFitting()
		return
	}
	s.slot = best[0]
	s.show(f.relic)
}
