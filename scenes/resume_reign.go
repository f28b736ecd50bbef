package scenes

import (
	"throne/internal/save"
	"throne/scenes/internal/reign/play"
	"throne/scenes/internal/ui"
)

func (w *wiring) backAtPanel(m play.Bookmark) ui.Screen {
	d, ok := w.Session.Annals().Find(m.Slot)
	if m.Unsaved != nil {
		d = save.Dynasty{Replay: m.Replay, Branch: m.Branch}.Succeeded(*m.Unsaved)
	} else if !ok {
		return nil
	}
	r, err := w.Shelf.Resume(d.Latest())
	if err != nil {
		return nil
	}
	s := w.panel(d, r, m.Exhibition)
	s.Restore(m)
	return s
}
