package records

import (
	"fmt"

	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/sim/career"
)

// requiem is the league in which a King has one life a season.
type requiem struct {
	status string
	note   ui.Paragraph
	button ui.Button

	panel, text geom.Rect
}

func (r *requiem) join(env *ui.Env, g *ui.Group, watch func(career.Bout)) {
	r.note.Style = ui.Prose.In(ui.Cream)
	r.button = ui.NewButton("Requiem", func() {
		if env.Career.State().Requiem.Status == career.RequiemRunning {
			kingart.Fight(env, career.Fight{Requiem: true}, watch)
			return
		}
		env.Ask("Enter Requiem?", "You have one run a season. A loss ends it, and so does melting your King. He lives on in Standard either way.",
			"Enter", func() { env.Send(career.EnterRequiem{}, nil) })
	})
	r.button.Icon = "skull"
	g.Add(&r.button.Control)
}

func (r *requiem) read(state *career.State) {
	run := state.Requiem
	r.button.Disabled, r.button.Kind = run.Status == career.RequiemEnded, ui.Secondary
	switch run.Status {
	case career.RequiemOpen:
		r.status, r.button.Label = "Open", "Enter"
		r.note.Text = "Climb from 0 TP again, with one life a season. Wins pay double stars."
	case career.RequiemRunning:
		r.status, r.button.Label, r.button.Kind = "Alive", "FIGHT", ui.Primary
		r.note.Text = fmt.Sprintf("%d TP so far. One loss ends your run.", run.TP)
	case career.RequiemEnded:
		r.status, r.button.Label = "Fallen", "Next season"
		r.note.Text = fmt.Sprintf("Your run ended on %d TP.", run.TP)
	}
}

// layout can stretch the panel down to floor, to end level with its neighbours.
func (r *requiem) layout(area *geom.Rect, floor float64, level bool) {
	r.panel = ui.Section(area, func(body *geom.Rect) {
		const button = ui.Target + 2
		r.text = body.CutTop(r.note.Height(body.W-8), 8).Inset(4, 0)
		if level {
			body.CutTop(max(0, floor-14-button-4-body.Y), 0)
		}
		r.button.Rect = body.CutTop(button, 4)
	})
}

func (r *requiem) draw(c *paint.Canvas) {
	ui.TitledPanel(c, r.panel, "Requiem League", r.status)
	r.note.Draw(c, r.text)
	r.button.Draw(c)
}
