package ui

import (
	"maps"
	"slices"

	"throne/internal/sound"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
)

// Layer draws one part of a page.
type Layer func(*paint.Canvas, Time)

// Composition is the controls and paint of a page that is described afresh whenever
// it changes, in any theme. A button is known by its name, so its focus, its glow
// and a tap that has begun on it last from one description to the next. The zero
// value is empty.
type Composition struct {
	Controls Group
	// Pin is where whatever is added next stays as the page scrolls.
	Pin Pin

	layers     [PinBottom + 1][]Layer
	buttons    map[string]*Button
	paragraphs map[words]*Paragraph
}

type words struct {
	text  string
	style paint.Style
}

// mostKept bounds the buttons and the paragraphs that are kept in case they come back.
const mostKept = 256

// Reset empties the page, for it to be described again.
func (p *Composition) Reset() {
	if len(p.buttons) > mostKept {
		maps.DeleteFunc(p.buttons, func(_ string, b *Button) bool { return b.Hidden })
	}
	if len(p.paragraphs) > mostKept {
		clear(p.paragraphs)
	}
	p.Controls.Clear()
	p.Controls.PinBars(0, 0)
	p.Pin = Unpinned
	for pin := range p.layers {
		p.layers[pin] = p.layers[pin][:0]
	}
}

// Control adds a secondary button, labelled with its name, that is not yet drawn.
func (p *Composition) Control(name string, r geom.Rect, do func()) *Button {
	label := name
	for p.Find(name) != nil {
		name += "′" // a deck may give two plates one label
	}
	if p.buttons == nil {
		p.buttons = map[string]*Button{}
	}
	b := p.buttons[name]
	if b == nil {
		b = new(Button)
		p.buttons[name] = b
	}
	*b = Button{Control: b.Control, Label: label}
	b.Name, b.Rect, b.Do, b.Pin, b.Hidden, b.Disabled, b.Cue = name, r, do, p.Pin, false, false, sound.Click
	p.Controls.Add(&b.Control)
	return b
}

// Find returns a control of this description, or nil.
func (p *Composition) Find(name string) *Control {
	if b := p.buttons[name]; b != nil && !b.Hidden {
		return &b.Control
	}
	return nil
}

// Focus gives the focus to the first of the named controls that can take it, and
// reports whether there was one.
func (p *Composition) Focus(names ...string) bool {
	for _, name := range names {
		if c := p.Find(name); c != nil && !c.Disabled {
			p.Controls.Focus(c)
			return true
		}
	}
	return false
}

// Paragraph returns text that is wrapped only when its width changes.
func (p *Composition) Paragraph(style paint.Style, text string) *Paragraph {
	if p.paragraphs == nil {
		p.paragraphs = map[words]*Paragraph{}
	}
	kept := p.paragraphs[words{text, style}]
	if kept == nil {
		kept = &Paragraph{Text: text, Style: style}
		p.paragraphs[words{text, style}] = kept
	}
	return kept
}

// Paint adds a layer over those so far.
func (p *Composition) Paint(layer Layer) { p.layers[p.Pin] = append(p.layers[p.Pin], layer) }

// Through draws all that fill adds through whatever prepare does to the canvas.
func (p *Composition) Through(prepare func(*paint.Canvas), fill func()) {
	layers := &p.layers[p.Pin]
	first := len(*layers)
	fill()
	added := slices.Clone((*layers)[first:])
	*layers = append((*layers)[:first], func(c *paint.Canvas, t Time) {
		defer c.Restore(c.Save())
		prepare(c)
		for _, layer := range added {
			layer(c, t)
		}
	})
}

// DrawLayers draws a page that has these bounds, with what is pinned on top.
func (p *Composition) DrawLayers(c *paint.Canvas, t Time, bounds geom.Rect) {
	for pin, layers := range p.layers {
		state := c.Save()
		if shift := Pin(pin).Shift(t.Window, bounds); shift != 0 {
			c.Transform(geom.Move(c.Snap(geom.R(0, shift, 0, 0)).At(0, 0)))
		}
		for _, layer := range layers {
			layer(c, t)
		}
		c.Restore(state)
	}
}
