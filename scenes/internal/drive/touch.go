package drive

import (
	"regexp"

	"throne/internal/input"
	"throne/scenes/internal/gfx/geom"
)

// Touch plays one tick of a finger at a point.
func (p *Player) Touch(at geom.Vec, pointer input.Pointer) {
	pointer.X, pointer.Y = at.X, at.Y
	p.Tick(input.State{Device: input.Touch, AnyButton: pointer.Pressed, Pointer: pointer})
}

// The two ends of a tap.
var (
	FingerDown = input.Pointer{Pressed: true, Held: true}
	FingerUp   = input.Pointer{Released: true}
)

// TapTwice taps a control, and after some seconds taps nearly the same place.
func (p *Player) TapTwice(name string, gap float64) {
	p.T.Helper()
	at := p.Aim(name)
	p.Touch(at, FingerDown)
	p.Touch(at, FingerUp)
	p.Wait(gap)
	p.Touch(at.Off(5, -3), FingerDown)
	p.Touch(at.Off(5, -3), FingerUp)
	p.Settle()
}

var stepperName = regexp.MustCompile(`^(Less|More|Step) .| (less|more)$`)

// CheckSteppers is for any screen that a test or the monkey has reached.
func (p *Player) CheckSteppers() {
	p.T.Helper()
	for _, c := range p.Scene().Controls().All() {
		if stepperName.MatchString(c.Name) && !c.Repeats {
			p.T.Errorf("%q ignores the second of two quick taps", c.Name)
		}
	}
}

// Abandon drags a finger that the system then takes away, which the reader
// reports as no longer held, and not released.
func (p *Player) Abandon(from, to geom.Vec) {
	p.Tick(input.State{Device: input.Touch, Pointer: input.Pointer{X: from.X, Y: from.Y, Pressed: true, Held: true}})
	p.Tick(input.State{Device: input.Touch, Pointer: input.Pointer{X: to.X, Y: to.Y, Held: true, Moved: from != to}})
	p.Tick(input.State{Device: input.Touch, Pointer: input.Pointer{X: to.X, Y: to.Y}})
	p.Settle()
}

// typist returns the way to type into the focused field, or nil if there is none.
func (p *Player) typist() func(string) {
	for _, c := range p.Scene().Controls().Shown() {
		if c.Focused() && c.Compose != nil {
			return c.Compose
		}
	}
	return nil
}

// Compose types as a touch screen does, committing nothing.
func (p *Player) Compose(text string) {
	p.T.Helper()
	compose := p.typist()
	if compose == nil {
		p.T.Fatalf("no field has the focus on this screen, which says %q", p.Words())
	}
	compose(text)
	p.Tick(input.State{Device: input.Touch, AnyButton: true})
}
