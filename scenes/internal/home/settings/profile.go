package settings

import (
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/ui"
)

var profileNote = "Export saves your progress, replays and tournament in Downloads. Import reads the newest one there, or a file dropped on this window."

const onlineNote = "Export and Import move your offline progress and replays. Your online King stays on the server, and is in no export."

func (s *Screen) addProfile(body *geom.Rect) {
	if s.Env.Online != nil {
		s.Text(body, ui.Prose.In(ui.BrassLight), onlineNote, 6)
	} else {
		s.Text(body, ui.Prose, profileNote, 6)
	}
	row := body.CutTop(ui.Target, 0)
	s.Add(ui.NewButton("Export", s.Env.Session.Export), row.Column(0, 2, 8))
	s.Add(ui.NewButton("Import", s.Env.Session.Import), row.Column(1, 2, 8))
	if len(s.replaced) > 0 {
		s.addReplaced(body)
	}
}

func (s *Screen) addReplaced(body *geom.Rect) {
	label := "Replaced by an import:"
	if len(s.replaced) > 1 {
		label = ui.Textf("Replaced by an import, %d of %d:", s.chosen+1, len(s.replaced))
	}
	chosen := &s.replaced[s.chosen]
	name := "No King"
	if chosen.Profile.Career.Crowned() {
		name = chosen.Profile.Career.Name
	}
	body.CutTop(8, 0)
	s.Text(body, ui.Prose, label, 2)
	picker := s.Stepper("Replaced", body.CutTop(ui.Target, 4), name, func(by int) { s.chosen = ui.Cycle(s.chosen, by, len(s.replaced)) })
	picker.Disable(len(s.replaced) < 2)
	s.Add(ui.NewButton("Restore", func() { s.Env.Session.Restore(*chosen) }), body.CutTop(ui.Target, 0))
}
