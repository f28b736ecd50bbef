// Package settings is the screen for preferences, the profile, key help and credits.
package settings

import (
	"throne/game"
	"throne/internal/save"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
)

// Screen is the settings.
type Screen struct {
	env     *ui.Env
	resized bool // the text size has just changed

	header  ui.Header
	sound   [3]ui.Picker
	display []ui.Picker
	motion  *ui.Picker // one of display
	stream  [2]ui.Picker
	links   links
	profile profile
	// A new text size moves every button, so each size takes a single press.
	textSizes []ui.Button
	licences  ui.Button
	controls  ui.Group

	view                                ui.View
	soundPanel, displayPanel, textLabel geom.Rect
	streamPanel, streamText             geom.Rect
	keysPanel, creditsPanel, creditBox  geom.Rect
}

var (
	streamNote  = ui.Paragraph{Style: ui.Prose, Text: "F9 shows a fight or a bracket with no controls and no cursor. Key a colour out to lay it over your stream."}
	restartNote = ui.Paragraph{Style: ui.Prose.In(ui.BrassLight), Text: "The window can be transparent from the next time that you start the game."}
	credits     = ui.Paragraph{Style: ui.Prose.In(ui.Cream), Text: "Made by the Throne project, with Go and Ebitengine. Set in Cinzel, Barlow Condensed, Saira and the Go fonts. All sound is synthesised."}
)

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

// New returns the settings.
func New(env *ui.Env, back, licences func()) *Screen {
	return newScreen(env, back, licences, game.InApp)
}

func newScreen(env *ui.Env, back, licences func(), inApp bool) *Screen {
	s := &Screen{env: env, header: ui.NewHeader(env, "Settings", "settings", back)}
	s.header.Bare = true
	s.sound = [...]ui.Picker{
		s.toggle("Sound", func(p *save.Settings) *bool { return &p.Muted }, "On", "Muted"),
		s.volume("Effects", func(p *save.Settings) *int { return &p.Effects }),
		s.volume("Music", func(p *save.Settings) *int { return &p.Music }),
	}
	s.display = []ui.Picker{
		s.toggle("Screen", func(p *save.Settings) *bool { return &p.Fullscreen }, "Window", "Fullscreen"),
		s.motionPicker(),
		bind(env, "Frame cap", func(p *save.Settings) *int { return &p.FrameCap }, frameCapWords, among(save.FrameCaps)),
	}
	s.motion = &s.display[1]
	if inApp { // it always fills the screen
		s.display = s.display[1:]
	}
	s.stream = [...]ui.Picker{
		bind(env, "Size", func(p *save.Settings) *int { return &p.StreamHeight }, streamSizeWords, among(save.StreamHeights)),
		bind(env, "Backdrop", func(p *save.Settings) *save.Backdrop { return &p.Backdrop },
			func(b save.Backdrop) string { return backdropNames[b] }, among(save.Backdrops)),
	}
	for i := range s.sound {
		s.sound[i].Join(&s.controls)
	}
	for i := range s.display {
		s.display[i].Join(&s.controls)
	}
	s.textSizes = make([]ui.Button, len(save.TextSizes))
	for i, size := range save.TextSizes {
		s.textSizes[i] = ui.NewButton(ui.Textf("%d%%", size), func() {
			env.Session.Set(func(p *save.Settings) { p.TextSize = size })
			s.resized = true
		})
		s.textSizes[i].Style = ui.Number.At(17)
		s.controls.Add(&s.textSizes[i].Control)
	}
	s.links.join(env, &s.controls)
	for i := range s.stream {
		s.stream[i].Join(&s.controls)
	}
	s.profile.join(env, &s.controls)
	s.licences = ui.NewButton("Licences", licences)
	s.controls.Add(&s.licences.Control)
	s.header.Join(&s.controls)
	return s
}

// bind returns a picker for one field of the settings.
func bind[T any](env *ui.Env, label string, field func(*save.Settings) *T, words func(T) string, next func(T, int) T) ui.Picker {
	var current save.Settings
	return ui.NewPicker(label,
		func() string {
			current = env.Session.Settings()
			return words(*field(&current))
		},
		func(by int) { env.Session.Set(func(p *save.Settings) { *field(p) = next(*field(p), by) }) })
}

func (s *Screen) toggle(label string, field func(*save.Settings) *bool, off, on string) ui.Picker {
	words := map[bool]string{false: off, true: on}
	return bind(s.env, label, field, func(b bool) string { return words[b] }, func(b bool, _ int) bool { return !b })
}

// motionPicker gives way to the system, if that asks for less.
func (s *Screen) motionPicker() ui.Picker {
	p := s.toggle("Motion", func(p *save.Settings) *bool { return &p.ReducedMotion }, "Full", "Reduced")
	chosen := p.Value
	p.Value = func() string {
		if s.env.Host.ReducedMotion() {
			return "Reduced by system"
		}
		return chosen()
	}
	return p
}

func (s *Screen) volume(label string, field func(*save.Settings) *int) ui.Picker {
	p := bind(s.env, label, field, func(n int) string { return ui.Textf("%d of %d", n, save.MaxVolume) },
		func(n, by int) int { return min(max(n+by, 0), save.MaxVolume) })
	p.Less.Icon, p.More.Icon = "minus", "plus"
	return p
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

func (s *Screen) streamNote() *ui.Paragraph {
	if s.env.Session.Settings().Backdrop == save.Transparent && !s.env.CanBeTransparent() {
		return &restartNote
	}
	return &streamNote
}

// Enter implements [ui.Screen].
func (s *Screen) Enter() { s.profile.refresh() }

// Layout implements [ui.Screen].
func (s *Screen) Layout(v ui.View) ui.View {
	area := s.header.Layout(v)
	area.CutTop(14, 0)
	s.motion.Less.Disabled = s.env.Host.ReducedMotion()
	s.motion.More.Disabled = s.env.Host.ReducedMotion()
	left, middle, right := &area, &area, &area
	switch v.Form {
	case ui.Wide:
		left, middle, right = new(area.Column(0, 3, 14)), new(area.Column(1, 3, 14)), new(area.Column(2, 3, 14))
	case ui.Compact:
		left, right = new(area.Column(0, 2, 14)), new(area.Column(1, 2, 14))
		middle = left
	}
	pickers := func(pickers []ui.Picker) func(*geom.Rect) {
		return func(body *geom.Rect) {
			for i := range pickers {
				pickers[i].Layout(body)
			}
		}
	}
	s.soundPanel = ui.Section(left, pickers(s.sound[:]))
	s.displayPanel = ui.Section(left, func(body *geom.Rect) {
		pickers(s.display)(body)
		var row geom.Rect
		s.textLabel, row = ui.Labelled(body)
		for i, size := range save.TextSizes {
			s.textSizes[i].Place(row.Column(i, len(s.textSizes), 0).Inset(3, 3))
			s.textSizes[i].Selected = size == s.env.Session.Settings().TextSize
		}
	})
	s.links.layout(left)
	s.streamPanel = ui.Section(middle, func(body *geom.Rect) {
		pickers(s.stream[:])(body)
		s.streamText = body.CutTop(streamNote.Height(body.W-8)+4, 2).Inset(4, 2)
	})
	s.profile.layout(middle)
	s.keysPanel = ui.Section(right, func(body *geom.Rect) { body.CutTop(float64(len(keyHelp)+1)*34.6, 0) })
	s.creditsPanel = ui.Section(middle, func(body *geom.Rect) {
		s.creditBox = body.CutTop(credits.Height(body.W-8), 8).Inset(4, 0)
		s.licences.Rect = body.CutTop(ui.Target, 0)
	})
	s.view = v.Through(max(left.Y, middle.Y, right.Y))
	return s.view
}

// Update implements [ui.Screen].
func (s *Screen) Update(in *ui.Input) {
	if s.resized {
		s.resized = false
		s.controls.Reveal(s.textSizes[0].Rect)
	}
	s.controls.Update(in)
}

// Controls implements [ui.Screen].
func (s *Screen) Controls() *ui.Group { return &s.controls }

// Busy implements [ui.Screen].
func (*Screen) Busy() bool { return false }

// Draw implements [ui.Screen].
func (s *Screen) Draw(c *paint.Canvas, _ ui.Time) {
	ui.Table(c, s.view.Bounds, s.view.Bounds.Center())
	var device string
	if s.env.Sound != nil && !s.env.Sound.Available() {
		device = "No device"
	}
	ui.TitledPanel(c, s.soundPanel, "Sound", device)
	ui.TitledPanel(c, s.displayPanel, "Display", "")
	ui.TitledPanel(c, s.creditsPanel, "Credits", "")
	for i := range s.sound {
		s.sound[i].Draw(c)
	}
	for i := range s.display {
		s.display[i].Draw(c)
	}
	ui.TitledPanel(c, s.streamPanel, "Stream view", "")
	for i := range s.stream {
		s.stream[i].Draw(c)
	}
	s.streamNote().Draw(c, s.streamText)
	ui.DrawLabel(c, s.textLabel, "Text size")
	for i := range s.textSizes {
		s.textSizes[i].Draw(c)
	}
	credits.Draw(c, s.creditBox)
	s.profile.draw(c)
	s.licences.Draw(c)
	s.links.draw(c)
	s.drawKeys(c)
	s.header.Draw(c)
}

func (s *Screen) drawKeys(c *paint.Canvas) {
	ui.TitledPanel(c, s.keysPanel, "Controls", "")
	body := ui.PanelBody(s.keysPanel).Inset(4, 0)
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
