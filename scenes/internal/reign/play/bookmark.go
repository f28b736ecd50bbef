package play

import (
	"slices"

	"throne/internal/save"
	"throne/sim/reign"
	"throne/sim/replay"
)

// Bookmark is where on the panel the player is.
type Bookmark struct {
	save.Slot
	// Unsaved is the reign itself, if the profile does not hold it.
	Unsaved    *save.Reign `json:"unsaved,omitempty"`
	Exhibition bool        `json:"exhibition,omitempty"`
	// Result is set while the last answer's result is up. Selected is a plate's label.
	Result   bool   `json:"result,omitempty"`
	Selected string `json:"selected,omitempty"`
}

// Bookmark returns where he is now.
func (s *Screen) Bookmark() Bookmark {
	m := Bookmark{Slot: s.dynasty.Slot(), Exhibition: s.Exhibition, Result: s.stage == resultStage}
	if _, saved := s.env.Session.Annals().Find(m.Slot); s.Exhibition || !saved {
		m.Unsaved = new(save.ReignOf(s.reign))
	}
	if s.order.plate != nil {
		m.Selected = s.order.plate.Label
	}
	return m
}

// Restore goes back to a mark, on a panel that has been opened on its reign.
func (s *Screen) Restore(m Bookmark) {
	if s.stage == contestStage {
		return
	}
	if m.Result && len(s.reign.Moves()) > 0 {
		s.backTo(resultStage, continueName)
	} else if n := slices.IndexFunc(s.face.Plates, func(p reign.Plate) bool { return p.Label == m.Selected && p.Locked == "" }); n >= 0 {
		s.Select(n)
	}
}

// backTo puts the last card up again, at a stage that follows its answer.
func (s *Screen) backTo(stage stage, focus string) {
	record := s.reign.Record()
	record.Moves = record.Moves[:len(record.Moves)-1]
	if before, err := reign.Resume(s.reign.Deck(), record); err == nil {
		s.face, s.news, s.ending = before.Face(), before.News(), nil
		s.stage, s.order, s.focus = stage, order{fresh: true}, []string{focus}
		s.sweepTo(s.shown())
	}
}

// ReopensGame reports whether a contest is being fought, which is opened again from here.
func (s *Screen) ReopensGame() bool { return s.reign.Phase() == reign.Contested }

// ReplayCode returns the reign's.
func (s *Screen) ReplayCode() string { return replay.ReignCode(s.reign) }
