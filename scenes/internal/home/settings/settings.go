// Package settings is the screen for preferences, the profile, key help and credits.
package settings

import (
	"throne/game"
	"throne/internal/save"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/nav"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
)

// Screen is the settings.
type Screen struct {
	*page.Page
	licences func()
	inApp    bool

	// replaced is the profiles that imports have replaced, of which one is chosen.
	replaced []save.Replaced
	chosen   int
	resized  bool // the text size has just changed
}

const (
	streamNote = "F9 shows a fight or a bracket with no controls and no cursor. Key a colour out to lay it over your stream."
	credits    = "Made by the Throne project, with Go and Ebitengine. Set in Cinzel, Barlow Condensed, Saira and the Go fonts. All sound is synthesised."
)

var restartNote = "The window can be transparent from the next time that you start the game."

var keyHelp = [...]struct{ does, key, pad string }{
	{"Move", "Arrows, Tab", "D-pad, stick"},
	{"Press", "Enter, Space", "A"},
	{"Back", "Esc", "B"},
	{"Scroll", "PgUp, PgDn", "LB, RB"},
	{"Speed", "1, 2, 4", ""},
	{"Skip", "S", "Start"},
	{"Log", "L", "Y"},
	{"Pause", "K", "X"},
	{"Copy, paste", "Ctrl+C, V", ""},
	{"Stream view", "F9", ""},
	{"Mute", "F8", "Select"},
	{"Fullscreen", "F11", ""},
}

// Open returns the settings.
func Open(app *nav.App) ui.Screen { return newScreen(app.Env, app.Pusher("licences"), game.InApp) }

func newScreen(env *ui.Env, licences func(), inApp bool) *Screen {
	s := &Screen{licences: licences, inApp: inApp}
	s.Page = page.NewAside(env, "Settings", "settings", s.describe)
	s.Backdrop = page.ScrollingTable
	return s
}

// Enter implements [ui.Screen].
func (s *Screen) Enter() {
	s.Env.Archive.Replaced(func(found []save.Replaced) {
		s.replaced = found
		s.chosen = 0
	})
}

// Update implements [ui.Screen].
func (s *Screen) Update(in *ui.Input) {
	if s.resized {
		s.resized = false
		s.Group.Reveal(s.Find(textSizeName(save.TextSizes[0])).Rect)
	}
	s.Page.Update(in)
}

func (s *Screen) describe(area geom.Rect) ui.View {
	area.CutTop(14, 0)
	left, middle, right := &area, &area, &area
	switch s.View.Form {
	case ui.Wide:
		left, middle, right = new(area.Column(0, 3, 14)), new(area.Column(1, 3, 14)), new(area.Column(2, 3, 14))
	case ui.Compact:
		left, right = new(area.Column(0, 2, 14)), new(area.Column(1, 2, 14))
		middle = left
	}
	var device string
	if s.Env.Sound != nil && !s.Env.Sound.Available() {
		device = "No device"
	}
	s.Section(left, "Sound", device, s.addSound)
	s.Section(left, "Display", "", s.addDisplay)
	s.Section(left, "Links", "", s.addLinks)
	s.Section(middle, "Stream view", "", s.addStream)
	s.Section(middle, "Profile", "", s.addProfile)
	keys := s.Section(right, "Controls", "", func(body *geom.Rect) { body.CutTop(float64(len(keyHelp)+1)*34.6, 0) })
	s.Paint(func(c *paint.Canvas, _ ui.Time) { drawKeys(c, ui.PanelBody(*keys).Inset(4, 0)) })
	s.Section(middle, "Credits", "", func(body *geom.Rect) {
		s.Text(body, ui.Prose.In(ui.Cream), credits, 8)
		s.Add(ui.NewButton("Licences", s.licences), body.CutTop(ui.Target, 0))
	})
	return s.View.Through(max(left.Y, middle.Y, right.Y))
}

func (s *Screen) addSound(body *geom.Rect) {
	s.toggle(body, "Sound", func(p *save.Settings) *bool { return &p.Muted }, "On", "Muted")
	s.volume(body, "Effects", func(p *save.Settings) *int { return &p.Effects })
	s.volume(body, "Music", func(p *save.Settings) *int { return &p.Music })
}

func (s *Screen) addDisplay(body *geom.Rect) {
	if !s.inApp { // which always fills the screen
		s.toggle(body, "Screen", func(p *save.Settings) *bool { return &p.Fullscreen }, "Window", "Fullscreen")
	}
	if s.Env.Host.ReducedMotion() {
		s.Picker(body, "Motion", "Reduced by system", nil).Disable(true)
	} else {
		s.toggle(body, "Motion", func(p *save.Settings) *bool { return &p.ReducedMotion }, "Full", "Reduced")
	}
	bind(s, body, "Frame cap", func(p *save.Settings) *int { return &p.FrameCap }, frameCapWords, among(save.FrameCaps))

	// A new text size moves every button, so each size takes a single press.
	label, row := ui.Labelled(body)
	s.Paint(func(c *paint.Canvas, _ ui.Time) { ui.DrawLabel(c, label, "Text size") })
	for i, size := range save.TextSizes {
		b := s.Button(textSizeName(size), geom.Rect{}, func() {
			s.Env.Session.Set(func(p *save.Settings) { p.TextSize = size })
			s.resized = true
		})
		b.Place(row.Column(i, len(save.TextSizes), 0).Inset(3, 3))
		b.Style = ui.Number.At(17)
		b.Selected = size == s.Env.Session.Settings().TextSize
	}
}

func textSizeName(size int) string { return ui.Textf("%d%%", size) }

func (s *Screen) addStream(body *geom.Rect) {
	bind(s, body, "Size", func(p *save.Settings) *int { return &p.StreamHeight }, streamSizeWords, among(save.StreamHeights))
	bind(s, body, "Backdrop", func(p *save.Settings) *save.Backdrop { return &p.Backdrop },
		func(b save.Backdrop) string { return backdropNames[b] }, among(save.Backdrops))
	// Both notes take the same room, so that stepping through the backdrops moves nothing.
	room := body.CutTop(s.Paragraph(ui.Prose, streamNote).Height(body.W-8)+4, 2).Inset(0, 2)
	if s.Env.Session.Settings().Backdrop == save.Transparent && !s.Env.CanBeTransparent() {
		s.Text(&room, ui.Prose.In(ui.BrassLight), restartNote, 0)
	} else {
		s.Text(&room, ui.Prose, streamNote, 0)
	}
}

// bind adds a picker for one field of the settings.
func bind[T any](s *Screen, body *geom.Rect, label string, field func(*save.Settings) *T, words func(T) string, next func(T, int) T) *ui.Picker {
	current := s.Env.Session.Settings()
	return s.Picker(body, label, words(*field(&current)), func(by int) {
		s.Env.Session.Set(func(p *save.Settings) { *field(p) = next(*field(p), by) })
	})
}

func (s *Screen) toggle(body *geom.Rect, label string, field func(*save.Settings) *bool, off, on string) {
	words := map[bool]string{false: off, true: on}
	bind(s, body, label, field, func(b bool) string { return words[b] }, func(b bool, _ int) bool { return !b })
}

func (s *Screen) volume(body *geom.Rect, label string, field func(*save.Settings) *int) {
	p := bind(s, body, label, field, func(n int) string { return ui.Textf("%d of %d", n, save.MaxVolume) },
		func(n, by int) int { return min(max(n+by, 0), save.MaxVolume) })
	p.Less.Icon, p.More.Icon = "minus", "plus"
}

func frameCapWords(limit int) string {
	if limit == 0 {
		return "None"
	}
	return ui.Textf("%d FPS", limit)
}

func among[T comparable](choices []T) func(T, int) T {
	return func(current T, by int) T { return ui.Next(choices, current, by) }
}

var backdropNames = map[save.Backdrop]string{save.Hall: "The hall", save.Green: "Green", save.Magenta: "Magenta", save.Transparent: "Transparent"}

func streamSizeWords(height int) string {
	if height == 0 {
		return "The window’s"
	}
	return ui.Textf("%d×%d", height*16/9, height)
}

func drawKeys(c *paint.Canvas, body geom.Rect) {
	line := func(row int, style paint.Style, texts ...string) {
		r := body.Row(row, len(keyHelp)+1, 0)
		for column, text := range texts {
			cell := r.Column(column, len(texts), 3)
			c.Text(text, cell.At(0, 0.5), style.Fit(cell.W))
		}
		c.Rule(r.At(0, 1), r.W, 1, ui.BrassDark.Fade(0.25).Flat())
	}
	line(0, ui.Label.Tracked(0.06), "", "Keys", "Gamepad")
	for i, help := range keyHelp {
		line(i+1, ui.Caption.At(16).In(ui.Cream), help.does, help.key, help.pad)
	}
}
