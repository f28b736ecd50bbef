package ui

import (
	"github.com/hajimehoshi/ebiten/v2/exp/textinput"

	"throne/scenes/internal/gfx/svg"
)

// inputMethod connects a field to the platform's keyboard, hard or soft.
type inputMethod struct {
	field    *Field
	composer textinput.Composer
	// reported is what the platform says is being composed, and passed is what the field was last told.
	reported, passed string
}

func (m *inputMethod) connect(f *Field) {
	m.field = f
	m.composer = textinput.Composer{
		OnNewSession:  m.session,
		OnComposition: func(c *textinput.Composition) { m.reported = c.Text() },
		OnCommit:      m.commit,
		OnEndByUser:   func() { f.Leave() },
	}
}

func (m *inputMethod) session() *textinput.SessionOptions {
	f := m.field
	options := &textinput.SessionOptions{CaretBounds: svg.Pixels(f.caretRect().Map(f.toPixels))}
	if !f.selected {
		options.TextBeforeCaret, options.TextAfterCaret = f.before, f.after
	}
	return options
}

// update passes on a tick's typing, and reports whether that used up the tick's keys.
func (m *inputMethod) update() (used bool) {
	// An input method that fails leaves the field's text, which is still usable.
	used, _ = m.composer.Update()
	passed := m.passed
	m.passed = m.reported
	switch {
	case m.reported == passed:
	case m.reported == "" && !used:
		// The platform has dropped its composition, as a browser does when it loses the focus.
		m.field.keepComposed()
	default:
		m.field.compose(m.reported)
	}
	return used
}

func (m *inputMethod) commit(c *textinput.Commit) {
	f := m.field
	if before, after := c.IsSurroundingTextReplaced(); before || after {
		f.before, f.after = c.SurroundingText()
	}
	m.passed = ""
	f.composed = ""
	f.insert(c.Text())
}

// stop ends the platform's session, which puts a soft keyboard away.
func (m *inputMethod) stop() {
	m.composer.Cancel()
	m.passed = ""
}
