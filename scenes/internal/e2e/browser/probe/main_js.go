// Probe is the browser game with fixed dice, and two functions through which a
// test can read the screen. All input still comes through the browser.
package main

import (
	"log"
	"strings"
	"syscall/js"

	"throne/game"
	"throne/internal/host/browser"
	"throne/scenes"
	"throne/scenes/internal/ui"
)

func main() {
	host := browser.NewHost()
	g := scenes.Follow(host, scenes.SampleSeed, browser.TakeTrail())
	js.Global().Set("probe", map[string]any{
		"look":   js.FuncOf(func(js.Value, []js.Value) any { return look(g) }),
		"locate": js.FuncOf(func(_ js.Value, args []js.Value) any { return locate(g, args[0].String()) }),
	})
	log.Fatal(host.Run(g))
}

// look returns what is on the screen, or nil while that is about to change.
func look(g *game.Game) any {
	if !g.Settled() {
		return nil
	}
	scene := g.Top().(*ui.Scene)
	var words strings.Builder
	for _, box := range scene.Text() {
		words.WriteString(box.Text + " ")
	}
	var controls []any
	for _, c := range scene.Controls().Shown() {
		if !c.Disabled {
			controls = append(controls, c.Name)
		}
	}
	return map[string]any{
		"Words": words.String(), "Controls": controls, "Top": g.Host.Insets().Top,
		"Calm": (&ui.Env{Game: g}).Calm(), "Touch": g.Host.Touch(),
	}
}

// locate scrolls to a control and returns its middle in pixels, or nil if it cannot be pressed now.
func locate(g *game.Game, name string) any {
	scene := g.Top().(*ui.Scene)
	for _, c := range scene.Controls().Shown() {
		if c.Name == name && !c.Disabled && g.Settled() && scene.Ready(c) {
			at := scene.Locate(c).Center()
			return []any{at.X, at.Y}
		}
	}
	return nil
}
