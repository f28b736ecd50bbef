package settings

import (
	"io/fs"
	"path"
	"regexp"
	"strings"

	"throne/assets"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/nav"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
)

// Licences shows the licence of each font and library in the game.
type Licences struct {
	*page.Page
	files      []string
	shown      int
	paragraphs []string
	unread     string // what is not yet among the paragraphs
}

// OpenLicences returns the screen at the first licence.
func OpenLicences(app *nav.App) ui.Screen {
	s := new(Licences)
	s.Page = page.NewAside(app.Env, "Licences", "book", s.describe)
	s.files, _ = fs.Glob(assets.Files, "licences/*.txt") // the pattern is well formed
	s.open(0)
	return s
}

func (s *Licences) open(i int) {
	s.shown = i
	s.paragraphs = nil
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
		s.paragraphs = append(s.paragraphs, strings.TrimSpace(paragraph))
	}
}

// decoration is the ruled lines of a plain-text file, and carriage returns.
var decoration = regexp.MustCompile(`-{5,}|\r`)

func (s *Licences) describe(area geom.Rect) ui.View {
	area = area.Inset(max(0, (area.W-720)/2), 0)
	area.CutTop(12, 0)
	name := strings.TrimSuffix(path.Base(s.files[s.shown]), ".txt")
	s.Stepper("Licence", area.CutTop(ui.Target, 10), name, func(by int) { s.open(ui.Cycle(s.shown, by, len(s.files))) })
	s.Box(&area, geom.V(16, 20), drawRecess, func(body *geom.Rect) {
		for _, text := range s.paragraphs {
			s.Text(body, ui.Prose.In(ui.Cream), text, 0)
			page.Skip(body, 8)
		}
	})
	return s.View.Through(area.Y + 12)
}

func drawRecess(c *paint.Canvas, r geom.Rect) {
	c.Plate(r, 10, ui.Recess)
	c.Edge(r, 10, 1.5, ui.Brass)
}

// Update implements [ui.Screen].
func (s *Licences) Update(in *ui.Input) {
	s.readOn()
	s.Page.Update(in)
}

// Busy implements [ui.Screen].
func (s *Licences) Busy() bool { return s.Page.Busy() || s.unread != "" }
