package reliquary

import (
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/sim/duel"
)

type ownership uint8

const (
	either ownership = iota
	owned
	missing
)

const (
	anySchool           = duel.SchoolCount
	anyKind   duel.Kind = 0xFF
)

// filters narrows the grid by school, or by the kind of a slot, and by ownership.
type filters struct {
	school    duel.School
	kind      duel.Kind
	ownership ownership

	schools [duel.SchoolCount + 1]ui.Button // "All" is first
	having  [2]ui.Button
}

func (f *filters) join(g *ui.Group, startMissing bool) {
	f.school, f.kind = anySchool, anyKind
	if startMissing {
		f.ownership = missing
	}
	for i := range f.schools {
		school, label := anySchool, "All"
		if i > 0 {
			school, label = duel.School(i-1), duel.School(i-1).String()
		}
		f.schools[i] = ui.NewButton(label, func() { f.school, f.kind = school, anyKind })
		g.Add(&f.schools[i].Control)
	}
	for i, label := range [...]string{"Owned", "Missing"} {
		which := owned + ownership(i)
		f.having[i] = ui.NewButton(label, func() {
			if f.ownership == which {
				f.ownership = either
			} else {
				f.ownership = which
			}
		})
		g.Add(&f.having[i].Control)
	}
}

func (f *filters) passes(id duel.RelicID, have bool) bool {
	return (f.school == anySchool || f.school == id.School()) && (f.kind == anyKind || f.kind == id.Kind()) &&
		(f.ownership == either || have == (f.ownership == owned))
}

func (f *filters) draw(c *paint.Canvas, have int32) {
	style := ui.Label.At(13).Tracked(0.04).Centered()
	for i := range f.schools {
		b, school := &f.schools[i], duel.School(i-1)
		b.Selected = i == 0 && f.school == anySchool && f.kind == anyKind || i > 0 && (f.school == school || f.kind == school.Kind())
		b.DrawWith(c, func(c *paint.Canvas, face geom.Rect, ink paint.Color) {
			mid := face.Center()
			switch {
			case i == 0:
				c.Text(b.Label, mid, style.In(ink))
			case face.H > 36:
				kingart.SchoolMark(c, school, mid.Off(0, -8), 7, kingart.SchoolColor(school))
				c.Text(b.Label, mid.Off(0, 10), style.At(12).Tracked(0).In(ink))
			case face.W < style.Width(b.Label)+26:
				kingart.SchoolMark(c, school, mid, 8, kingart.SchoolColor(school))
			default:
				kingart.SchoolMark(c, school, mid.Off(-style.Width(b.Label)/2-2, 0), 7, kingart.SchoolColor(school))
				c.Text(b.Label, mid.Off(9, 0), style.In(ink))
			}
		})
	}
	for i, count := range [...]int32{have, duel.RelicCount - have} {
		b := &f.having[i]
		b.Selected = f.ownership == owned+ownership(i)
		b.DrawWith(c, func(c *paint.Canvas, face geom.Rect, ink paint.Color) {
			number, label := face.Center().Off(0, -8), face.Center().Off(0, 10)
			if face.H <= 36 {
				number, label = face.Center().Off(28, 0), face.Center().Off(-12, 0)
			}
			c.Text(ui.Textf("%d", count), number, ui.Number.At(15).In(ui.BrassLight).Centered())
			c.Text(b.Label, label, style.In(ink).Fit(face.W-6))
		})
	}
}
