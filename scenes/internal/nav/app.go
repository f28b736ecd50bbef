// Package nav joins screens into a game. It knows no mode or screen by name: each
// mode describes itself with a [Mode], and each screen with a [Row].
package nav

import (
	"slices"
	"strings"

	"throne/game"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/sim/dice"
)

// App is one running game, which every screen is opened on.
type App struct {
	*ui.Env
	Modes []Mode
	// Seed starts the career of a player who has none, and rolls the dice of a sample.
	Seed dice.Seed
	// Standings returns the top 100 of the server whose career is on show.
	Standings func() ui.Screen
	// PlayOnline goes to a server, for the sake of the mode that has an id.
	PlayOnline func(mode string)

	sections []Section
	rows     []Row
	title    func(*App) ui.Screen
	seeded   uint64 // games that have been given dice
}

// NewApp returns a game with an empty stack. title opens the screen that is beneath all others.
func NewApp(g *game.Game, seed dice.Seed, title func(*App) ui.Screen, modes []Mode, sections []Section) *App {
	a := &App{Env: &ui.Env{Game: g, Canvas: paint.NewCanvas()}, Modes: modes, Seed: seed, sections: sections, title: title}
	a.Career = g.Session
	a.Trail = a.trail
	a.ReplayCode = a.replayCode
	a.Doors = a.doors
	a.StopDrawing = a.Canvas.StopBaking
	a.Session.Replaced = func() { a.Restart(nil) }
	for _, m := range modes {
		open := func() { a.OverTitle(a.Open(m.Home)) }
		a.ModeTabs = append(a.ModeTabs, ui.Mode{Name: m.Name, Icon: m.Icon, Open: open})
	}
	for _, section := range sections {
		a.rows = append(a.rows, section.Rows...)
		if section.Start != nil {
			section.Start(a)
		}
	}
	return a
}

// Open returns the screen of a [Plain] row.
func (a *App) Open(name string) ui.Screen {
	row, _ := a.row(name)
	return row.open(a)
}

// Pusher returns what pushes the screen of a [Plain] row, for a button to call.
func (a *App) Pusher(name string) func() { return func() { a.Push(a.Open(name)) } }

func (a *App) row(name string) (Row, bool) {
	i := slices.IndexFunc(a.rows, func(r Row) bool { return r.Name == name })
	if i < 0 {
		return Row{}, false
	}
	return a.rows[i], true
}

// Push opens s over the current screen.
func (a *App) Push(s ui.Screen) { a.Stack.Push(ui.NewScene(s, a.Env)) }

// Swap closes the current screen and opens s.
func (a *App) Swap(s ui.Screen) { a.Stack.Replace(ui.NewScene(s, a.Env)) }

// OverTitle closes all that is over the title, and opens some screens there, with a fade.
func (a *App) OverTitle(screens ...ui.Screen) {
	var scenes []game.Scene
	for _, s := range screens {
		scenes = append(scenes, ui.NewScene(s, a.Env))
	}
	a.Stack.OverFirst(scenes...)
}

// Reset leaves open the title, and over it some screens.
func (a *App) Reset(screens ...ui.Screen) {
	stack := []game.Scene{ui.NewScene(a.title(a), a.Env)}
	for _, s := range screens {
		stack = append(stack, ui.NewScene(s, a.Env))
	}
	a.Stack.Reset(stack...)
}

// Restart goes offline and back to the title, over which it puts whatever open returns.
func (a *App) Restart(open func() ui.Screen) {
	a.GoOffline()
	a.Career = a.Session
	if open == nil {
		a.Reset()
	} else {
		a.Reset(open())
	}
}

// Screens returns those that are open, the last on top.
func (a *App) Screens() []ui.Screen {
	var screens []ui.Screen
	for _, scene := range a.Stack.Open() {
		screens = append(screens, scene.(*ui.Scene).Screen)
	}
	return screens
}

// doors counts the open screens that only lead on to a menu. It runs in every tick, so it allocates nothing.
func (a *App) doors() (n int) {
	for _, scene := range a.Stack.Open() {
		if _, ok := scene.(*ui.Scene).Screen.(interface{ Door() }); ok {
			n++
		}
	}
	return n
}

// TopScreen returns the screen on top.
func (a *App) TopScreen() ui.Screen { return a.Top().(*ui.Scene).Screen }

// NewSeed returns the dice for a new game.
func (a *App) NewSeed() dice.Seed {
	a.seeded++
	return a.Seed.Split(a.seeded)
}

// CannotResume tells the player why a saved game does not open.
func (a *App) CannotResume(err error) {
	why, _, _ := strings.Cut(err.Error(), "\n")
	a.Refuse("Cannot resume", ui.Sentence(why)+" The save is left as it is.")
}
