// Package scenes wires the game's screens together. Each screen knows only the
// exits that it is given here.
package scenes

import (
	"image"

	"throne/game"
	"throne/game/save"
	"throne/scenes/arena"
	"throne/scenes/forge"
	"throne/scenes/hub"
	"throne/scenes/internal/art"
	"throne/scenes/internal/geom"
	"throne/scenes/internal/paint"
	"throne/scenes/internal/ui"
	"throne/scenes/splash"
	"throne/scenes/versus"
	"throne/sim/career"
	"throne/sim/dice"
	"throne/sim/duel"
)

// New returns the game on a host, opened at the named scene. seed starts the
// career of a player who has none, and rolls the dice of an exhibition.
func New(host game.Host, seed dice.Seed, scene string) (*game.Game, error) {
	e, err := find(scene)
	if err != nil {
		return nil, err
	}
	w := newWiring(host, seed)
	w.game.Stack.Reset(e.open(w, seed)...)
	return w.game, nil
}

// wiring builds scenes that share a game and a canvas.
type wiring struct {
	game   *game.Game
	canvas *paint.Canvas
}

func newWiring(host game.Host, seed dice.Seed) *wiring {
	return &wiring{game.New(host, game.OpenSession(host.Storage(), seed)), paint.NewCanvas()}
}

func (w *wiring) scene(s ui.Screen) game.Scene { return ui.NewScene(s, w.canvas, w.game.Session) }

func (w *wiring) splash() game.Scene {
	champion := func() duel.King {
		if state := w.game.Session.State(); state.Crowned() {
			return state.King()
		}
		return aurelian.King
	}
	return w.scene(splash.New(splash.Duel(champion, func() { w.game.Stack.Push(w.home()) })))
}

// home is where the Duel door leads: the hall, once there is a King to put in it.
func (w *wiring) home() game.Scene {
	if w.game.Session.State().Crowned() {
		return w.hub()
	}
	return w.forge()
}

func (w *wiring) forge() game.Scene {
	stack := &w.game.Stack
	hall := func() { stack.Replace(w.hub()) }
	back := func() {
		if w.game.Session.State().Crowned() {
			hall()
		} else {
			stack.Pop()
		}
	}
	return w.scene(forge.New(w.game.Session, forge.Exits{Back: back, Hall: hall}))
}

func (w *wiring) hub() game.Scene {
	stack := &w.game.Stack
	return w.scene(hub.New(w.game.Session, hub.Exits{
		Back:     stack.Pop,
		Crucible: func() { stack.Replace(w.forge()) },
		Fight:    func(b career.Bout) { stack.Push(w.versus(b)) },
	}))
}

func (w *wiring) versus(b career.Bout) game.Scene {
	return w.scene(versus.New(b, func() { w.game.Stack.Replace(w.scene(w.arena(b))) }))
}

func (w *wiring) arena(b career.Bout) *arena.Screen {
	session, stack := w.game.Session, &w.game.Stack
	return arena.New(b, arena.Options{
		Speed:    session.Settings().Speed,
		SetSpeed: func(speed int) { session.SetSettings(save.Settings{Speed: speed}) },
		Leave:    stack.Pop,
		Rematch:  func(again career.Bout) { stack.Replace(w.versus(again)) },
	})
}

// Icons returns the game's icon at the sizes that a desktop asks for.
func Icons() []image.Image {
	icon := art.Picture("badge/app-icon")
	var icons []image.Image
	for _, side := range []int{16, 32, 48, 128} {
		k := float64(side) / icon.Bounds().W
		icons = append(icons, icon.Render(geom.Scale(k, k), image.Rect(0, 0, side, side)))
	}
	return icons
}
