package tournament

import (
	"cmp"

	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/sim/duel"
)

// renamer is the sheet on which an entrant's two names are typed.
type renamer struct {
	open   bool
	apply  func(king, viewer string) error
	fields [2]ui.Field
	labels [2]geom.Rect
	// problem is why the names were refused.
	problem      ui.Paragraph
	keep, cancel ui.Button
	controls     ui.Group

	view          ui.View
	sheet, remark geom.Rect
}

var fieldNames = [...]string{"King", "Viewer"}

func (r *renamer) join() {
	r.keep, r.cancel = ui.NewButton("Rename", r.submit), ui.NewButton("Cancel", r.close)
	r.keep.Kind, r.keep.Style = ui.Primary, ui.Title.At(17)
	for i := range r.fields {
		f := &r.fields[i]
		f.Name, f.Limit, f.Check, f.Submit = fieldNames[i], duel.MaxNameLength, duel.CheckNameRune, r.submit
		f.Leave = func() { r.controls.Focus(&r.keep.Control) }
		f.Join(&r.controls)
	}
	r.controls.Add(&r.cancel.Control, &r.keep.Control)
	r.controls.OnBack(&r.cancel.Control)
}

// begin starts from the names as they are shown, so a hidden one stays off the screen.
func (r *renamer) begin(n names, i int, changed func()) {
	e := n.Entrant(i)
	r.fields[0].Suggest(e.King.Name)
	r.fields[1].Suggest(e.Viewer)
	r.controls.Focus(&r.fields[0].Control)
	r.open, r.problem = true, ui.Paragraph{Style: ui.Prose.In(ui.Bad)}
	r.apply = func(king, viewer string) error {
		err := n.Rename(i, king)
		if err == nil {
			err = n.RenameViewer(i, viewer)
		}
		if err == nil {
			n.Hide(i, false)
			changed()
		}
		return err
	}
}

func (r *renamer) submit() {
	king, kingErr := r.fields[0].Text()
	viewer, viewerErr := r.fields[1].Text()
	if kingErr != nil || viewerErr != nil {
		return // the field says why
	}
	if err := r.apply(king, viewer); err != nil {
		r.fields[0].Problem = err.Error()
		return
	}
	r.close()
}

func (r *renamer) close() {
	r.open = false
	for i := range r.fields {
		r.fields[i].Close()
	}
}

func (r *renamer) layout(v ui.View) ui.View {
	r.problem.Text = ""
	if problem := cmp.Or(r.fields[0].Problem, r.fields[1].Problem); problem != "" {
		r.problem.Text = ui.Sentence(problem)
	}
	width := min(460, v.Safe.W-24)
	remark := max(20, r.problem.Height(width-36))
	r.sheet, r.view = ui.Sheet(v, width, ui.PanelHeadHeight+2*78+remark+72)
	body := ui.PanelBody(r.sheet)
	for i := range r.fields {
		r.labels[i], r.fields[i].Rect = body.CutTop(24, 0), body.CutTop(48, 6)
	}
	r.remark = body.CutTop(remark, 6)
	row := body.CutTop(48, 0)
	r.cancel.Rect, r.keep.Rect = row.Column(0, 2, 10), row.Column(1, 2, 10)
	return r.view
}

// drawOver draws the sheet, if it is open, over what page draws.
func (r *renamer) drawOver(c *paint.Canvas, page func()) {
	if !r.open {
		page()
		return
	}
	saved := c.Save()
	c.AsPicture()
	page()
	c.Restore(saved)
	ui.Dim(c, r.view)
	ui.TitledPanel(c, r.sheet, "Rename", "")
	for i := range r.fields {
		ui.DrawLabel(c, r.labels[i], fieldNames[i])
		r.fields[i].Draw(c)
	}
	r.problem.Draw(c, r.remark)
	r.cancel.Draw(c)
	r.keep.Draw(c)
}

// over returns the sheet's controls if it is open, and otherwise the page's.
func (r *renamer) over(page *ui.Group) *ui.Group {
	if r.open {
		return &r.controls
	}
	return page
}
