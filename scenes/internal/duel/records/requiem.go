package records

import (
	"fmt"

	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/sim/career"
)

// addRequiem adds the league in which a King has one life a season. Where it has
// neighbours, it is stretched down to floor.
func (s *Screen) addRequiem(area *geom.Rect, floor float64) {
	run := s.state.Requiem
	button := ui.NewButton("Requiem", s.enterRequiem).With("skull")
	var status, note string
	switch run.Status {
	case career.RequiemOpen:
		status = "Open"
		note = "Climb from 0 TP again, with one life a season. Wins pay double stars."
		button.Label = "Enter"
	case career.RequiemRunning:
		status = "Alive"
		note = fmt.Sprintf("%d TP so far. One loss ends your run.", run.TP)
		button.Label = "FIGHT"
		button.Kind = ui.Primary
	case career.RequiemEnded:
		status = "Fallen"
		note = fmt.Sprintf("Your run ended on %d TP.", run.TP)
		button.Label = "Next season"
		button.Disabled = true
	}
	s.Section(area, "Requiem League", status, func(body *geom.Rect) {
		const height = ui.Target + 2
		s.Text(body, ui.Prose.In(ui.Cream), note, 8)
		if s.View.Form == ui.Wide {
			body.CutTop(max(0, floor-14-height-4-body.Y), 0)
		}
		s.Add(button, body.CutTop(height, 4))
	})
}

func (s *Screen) enterRequiem() {
	if s.Env.Career.State().Requiem.Status == career.RequiemRunning {
		kingart.Fight(s.Env, career.Fight{Requiem: true}, s.exits.Fight)
		return
	}
	s.Env.Ask("Enter Requiem?", "You have one run a season. A loss ends it, and so does melting your King. He lives on in Standard either way.",
		"Enter", func() { s.Env.Send(career.EnterRequiem{}, nil) })
}
