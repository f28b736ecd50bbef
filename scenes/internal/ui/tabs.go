package ui

import (
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
)

// Tab is one of a set of sibling screens.
type Tab struct {
	Label string
	Open  func()
}

// Tabs is a row of sibling screens, of which one is open.
type Tabs struct {
	buttons []Button
	current int
	plate   geom.Rect
}

// NewTabs returns the tabs as the current screen shows them.
func NewTabs(tabs []Tab, current int) Tabs {
	t := Tabs{buttons: make([]Button, len(tabs)), current: current}
	for i, tab := range tabs {
		t.buttons[i] = NewButton(tab.Label, tab.Open)
		t.buttons[i].Style = Label.At(14).Tracked(0.08)
	}
	return t
}

// Join adds the tabs to a group.
func (t *Tabs) Join(g *Group) {
	for i := range t.buttons {
		g.Add(&t.buttons[i].Control)
	}
}

// TabsHeight is the room that tabs take.
const TabsHeight = 33

// Place puts the tabs in r. If that is empty they are not shown.
func (t *Tabs) Place(r geom.Rect) {
	for i := range t.buttons {
		t.buttons[i].Place(r.Column(i, len(t.buttons), 5))
	}
	t.plate, t.buttons[t.current].Hidden = t.Rect(t.current), true
}

// Rect returns where a tab is.
func (t *Tabs) Rect(i int) geom.Rect { return t.buttons[i].Rect.Inset(0, t.buttons[i].Pad.Y) }

// Draw draws the tabs.
func (t *Tabs) Draw(c *paint.Canvas) {
	if t.plate.Empty() {
		return
	}
	for i := range t.buttons {
		t.buttons[i].Draw(c)
	}
	r, open := t.plate, &t.buttons[t.current]
	r.H -= buttonLip
	c.Plate(r, buttonCut, paint.Hex(0x70491A).Down(paint.Hex(0x3E2610)))
	c.Edge(r, buttonCut, 1.5, BrassLight.Down(BrassMid))
	c.Text(open.Label, r.Center(), open.Style.In(Cream).Centered())
}

// Badge marks a button with a count of things waiting behind it.
func Badge(c *paint.Canvas, button geom.Rect, count int32) {
	at := button.At(1, 0).Off(-4, 3)
	if count > 0 {
		c.Disc(at, 11, Ink.Flat())
		c.Disc(at, 9.5, Mint.Flat())
		c.Text(Textf("%d", count), at, Number.At(14).In(Ink).Centered())
	}
}
