package settings

import (
	"throne/internal/save"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
)

var linksNote = ui.Paragraph{Style: ui.Prose, Text: "Paste the address of the web game, and replays are copied as links that anyone can open."}

// links is the panel for the address that shared links start with.
type links struct {
	env          *ui.Env
	paste, reset ui.Button

	panel, note, address geom.Rect
}

func (l *links) join(env *ui.Env, g *ui.Group) {
	l.env = env
	l.paste = ui.IconButton("Paste address", "paste", func() { env.Paste(l.adopt) })
	l.reset = ui.IconButton("Reset address", "restart", func() { l.set("") })
	g.Add(&l.paste.Control, &l.reset.Control)
}

func (l *links) adopt(text string) {
	if base, err := save.ParseLinkBase(text); err != nil {
		l.env.Refuse("Not an address", ui.Sentence(err.Error()))
	} else {
		l.set(base)
	}
}

func (l *links) set(base string) { l.env.Session.Set(func(s *save.Settings) { s.LinkBase = base }) }

func (l *links) layout(column *geom.Rect) {
	l.reset.Disabled = l.env.Session.Settings().LinkBase == ""
	l.panel = ui.Section(column, func(body *geom.Rect) {
		l.note = body.CutTop(linksNote.Height(body.W-8), 6).Inset(4, 0)
		row := body.CutTop(ui.Target, 0)
		l.reset.Rect, l.paste.Rect = row.CutRight(ui.Target, 4), row.CutRight(ui.Target, 6)
		l.address = row.Inset(0, 4).Off(0, -1)
	})
}

func (l *links) draw(c *paint.Canvas) {
	ui.TitledPanel(c, l.panel, "Links", "")
	linksNote.Draw(c, l.note)
	ui.Well(c, l.address)
	address, style := l.env.LinkBase(), ui.Caption.At(16).In(ui.Cream)
	if address == "" {
		address, style = "No address", style.In(ui.Muted)
	}
	c.Text(address, l.address.At(0, 0.5).Off(12, 0), style.Elide(l.address.W-24))
	l.paste.Draw(c)
	l.reset.Draw(c)
}
