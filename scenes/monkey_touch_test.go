package scenes_test

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"throne/internal/input"
	"throne/scenes/internal/drive"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/ui"
)

// doubleTap fails if the second of two quick taps presses anything but the same stepper.
func (m *monkey) doubleTap() {
	first := m.anyReadyControl()
	if first == nil {
		return
	}
	name := first.Name
	at := m.Scene().Locate(first).Center()
	m.note("double tap %s", name)
	m.touchTick(at, drive.FingerDown)
	taken := first.Down() && first.Do != nil
	m.touchTick(at, drive.FingerUp)
	taken = taken && first.Down()
	m.idle(6 + m.IntN(14)) // long enough for the first to stop looking pressed
	slip := geom.V(float64(m.IntN(9)-4), float64(m.IntN(9)-4))
	// In a tiny window a few pixels would be a tap somewhere else.
	at = at.Add(slip.Mul(min(1, m.Scene().View().Scale)))
	m.touchTick(at, drive.FingerDown)
	for _, c := range m.Scene().Controls().Shown() {
		repeated := c == first && c.Repeats
		if taken && c.Down() && !repeated {
			m.T.Fatalf("the second tap on %q landed on %q", name, c.Name)
		}
	}
	m.touchTick(at, drive.FingerUp)
	m.zoo.doubleTaps++
}

var typings = []string{"Alder", "Richard the Lionheart", "Hùng Vương", "李明", " ", "e\u0301\u200b", strings.Repeat("long ", 40)}

// scribble types into any field without committing, and then taps something.
func (m *monkey) scribble() {
	for _, c := range m.Scene().Controls().Shown() {
		if c.Compose == nil {
			continue
		}
		m.tapIfShown(c.Name)
		if !c.Focused() || m.Asked() {
			return
		}
		text := pick(m, typings...)
		m.note("compose %.20q", text)
		c.Compose(text)
		m.zoo.scribbles++
		m.idle(1)
		m.poke()
		return
	}
}

// anyReadyControl picks a control, and waits until it would take a tap.
func (m *monkey) anyReadyControl() *ui.Control {
	_, name := m.anyControl()
	return m.ready(name)
}

// ready waits until a control would take a tap, and returns nil if it goes away instead.
func (m *monkey) ready(name string) *ui.Control {
	for range ebiten.DefaultTPS / 2 {
		c := m.Control(name)
		if c == nil || c.Disabled {
			return nil
		}
		if m.Scene().Ready(c) {
			return c
		}
		m.idle(1)
	}
	return nil
}

func (m *monkey) touchTick(at geom.Vec, pointer input.Pointer) {
	pointer.X, pointer.Y = at.X, at.Y
	m.tick(input.State{Device: input.Touch, AnyButton: pointer.Pressed, Pointer: pointer})
}
