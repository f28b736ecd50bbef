package settings

import (
	"throne/internal/save"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
)

var (
	profileNote = ui.Paragraph{Style: ui.Prose,
		Text: "Export saves your progress, replays and tournament in Downloads. Import reads the newest one there, or a file dropped on this window."}
	onlineNote = ui.Paragraph{Style: ui.Prose.In(ui.BrassLight),
		Text: "Export and Import move your offline progress and replays. Your online King stays on the server, and is in no export."}
)

// profile is the panel that exports, imports and restores.
type profile struct {
	env      *ui.Env
	replaced []save.Replaced
	chosen   int
	label    ui.Paragraph

	export, load, restore ui.Button
	picker                ui.Picker

	panel, note, replacedLabel geom.Rect
}

func (p *profile) join(env *ui.Env, g *ui.Group) {
	p.env = env
	p.export = ui.NewButton("Export", env.Session.Export)
	p.load = ui.NewButton("Import", env.Session.Import)
	p.restore = ui.NewButton("Restore", func() { env.Session.Restore(p.replaced[p.chosen]) })
	p.picker = ui.NewPicker("Replaced", p.describeChosen, func(by int) { p.choose(ui.Cycle(p.chosen, by, len(p.replaced))) })
	g.Add(&p.export.Control, &p.load.Control)
	p.picker.Join(g)
	g.Add(&p.restore.Control)
}

func (p *profile) refresh() {
	p.env.Archive.Replaced(func(found []save.Replaced) {
		p.replaced = found
		p.choose(0)
	})
}

func (p *profile) choose(i int) {
	p.chosen = i
	p.label = ui.Paragraph{Style: ui.Prose, Text: "Replaced by an import:"}
	if len(p.replaced) > 1 {
		p.label.Text = ui.Textf("Replaced by an import, %d of %d:", i+1, len(p.replaced))
	}
}

func (p *profile) describeChosen() string {
	career := &p.replaced[p.chosen].Profile.Career
	if !career.Crowned() {
		return "No King"
	}
	return career.Name
}

func (p *profile) text() *ui.Paragraph {
	if p.env.Online != nil {
		return &onlineNote
	}
	return &profileNote
}

func (p *profile) layout(column *geom.Rect) {
	p.picker.Less.Disabled = len(p.replaced) < 2
	p.picker.More.Disabled = len(p.replaced) < 2
	p.panel = ui.Section(column, func(body *geom.Rect) {
		p.note = body.CutTop(p.text().Height(body.W-8), 6).Inset(4, 0)
		row := body.CutTop(ui.Target, 0)
		p.export.Rect = row.Column(0, 2, 8)
		p.load.Rect = row.Column(1, 2, 8)
		if len(p.replaced) == 0 {
			p.picker.Place(geom.Rect{})
			p.restore.Rect = geom.Rect{}
			return
		}
		body.CutTop(8, 0)
		p.replacedLabel = body.CutTop(p.label.Height(body.W-8), 2).Inset(4, 0)
		p.picker.Place(body.CutTop(ui.Target, 4))
		p.restore.Rect = body.CutTop(ui.Target, 0)
	})
}

func (p *profile) draw(c *paint.Canvas) {
	ui.TitledPanel(c, p.panel, "Profile", "")
	p.text().Draw(c, p.note)
	p.export.Draw(c)
	p.load.Draw(c)
	if !p.restore.Rect.Empty() {
		p.label.Draw(c, p.replacedLabel)
		p.picker.Draw(c)
		p.restore.Draw(c)
	}
}
