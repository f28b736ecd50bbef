package settings

import (
	"io/fs"
	"path"
	"regexp"
	"strings"

	"throne/assets"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
)

// Licences shows the licence of each font and library in the game.
type Licences struct {
	files      []string
	shown      int
	name       string
	paragraphs []ui.Paragraph
	unread     string // what is not yet among the paragraphs

	header   ui.Header
	picker   ui.Picker
	controls ui.Group

	view        ui.View
	panel, text geom.Rect
}

// NewLicences returns the screen at the first licence.
func NewLicences(env *ui.Env, back func()) *Licences {
	s := &Licences{header: ui.NewHeader(env, "Licences", "book", back)}
	s.header.Bare = true
	s.files, _ = fs.Glob(assets.Files, "licences/*.txt") // the pattern is well formed
	s.picker = ui.NewPicker("Licence", func() string { return s.name }, func(by int) { s.open(ui.Cycle(s.shown, by, len(s.files))) })
	s.picker.Join(&s.controls)
	s.header.Join(&s.controls)
	s.open(0)
	return s
}

func (s *Licences) open(i int) {
	s.shown, s.name, s.paragraphs = i, strings.TrimSuffix(path.Base(s.files[i]), ".txt"), nil
	text, _ := assets.Files.ReadFile(s.files[i]) // it was just listed
	s.unread = decoration.ReplaceAllString(string(text), "")
	s.readOn()
}

// portion is about how many bytes are set in a tick. A whole licence would cost a frame.
const portion = 1200

func (s *Licences) readOn() {
	for stop := max(0, len(s.unread)-portion); len(s.unread) > stop; {
		var paragraph string
		paragraph, s.unread, _ = strings.Cut(s.unread, "\n\n")
		s.paragraphs = append(s.paragraphs, ui.Paragraph{Text: strings.TrimSpace(paragraph), Style: ui.Prose.In(ui.Cream)})
	}
}

// decoration is the ruled lines of a plain-text file, and carriage returns.
var decoration = regexp.MustCompile(`-{5,}|\r`)

const paragraphGap = 8

// Enter implements [ui.Screen].
func (*Licences) Enter() {}

// Layout implements [ui.Screen].
func (s *Licences) Layout(v ui.View) ui.View {
	area := s.header.Layout(v)
	area = area.Inset(max(0, (area.W-720)/2), 0)
	area.CutTop(12, 0)
	s.picker.Place(area.CutTop(ui.Target, 10))
	s.text = area.Inset(20, 20)
	height := 40.0
	for i := range s.paragraphs {
		height += s.paragraphs[i].Height(s.text.W) + paragraphGap
	}
	s.panel = area.CutTop(height, 12)
	s.view = v.Through(area.Y)
	return s.view
}

// Update implements [ui.Screen].
func (s *Licences) Update(in *ui.Input) {
	s.readOn()
	s.controls.Update(in)
}

// Controls implements [ui.Screen].
func (s *Licences) Controls() *ui.Group { return &s.controls }

// Busy implements [ui.Screen].
func (s *Licences) Busy() bool { return s.unread != "" }

// Draw implements [ui.Screen].
func (s *Licences) Draw(c *paint.Canvas, t ui.Time) {
	ui.Table(c, t.Window, t.Window.Center())
	c.Plate(s.panel, 10, ui.Recess)
	c.Edge(s.panel, 10, 1.5, ui.Brass)
	rest := s.text
	for i := range s.paragraphs {
		s.paragraphs[i].Draw(c, rest.CutTop(s.paragraphs[i].Height(rest.W), paragraphGap))
	}
	s.picker.Draw(c)
	s.header.Draw(c)
}
