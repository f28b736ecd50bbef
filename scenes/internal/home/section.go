// Package home joins the screens that belong to no mode.
package home

import (
	"throne/internal/save"
	"throne/scenes/internal/home/chronicle"
	"throne/scenes/internal/home/library"
	"throne/scenes/internal/home/settings"
	"throne/scenes/internal/home/title"
	"throne/scenes/internal/nav"
	"throne/scenes/internal/sample"
	"throne/scenes/internal/stream"
	"throne/scenes/internal/ui"
)

// Section is the pages that the title leads to, but for those with a section of their own.
var Section = nav.Section{Start: start, Samples: samples, Rows: []nav.Row{
	nav.Plain[*settings.Screen]("settings", openSettings),
	nav.Plain[*settings.Licences]("licences", openLicences),
	nav.Plain[*library.Screen]("library", openLibrary),
	nav.Plain[*chronicle.Screen]("chronicle", chronicle.Open),
}}

func start(app *nav.App) { app.OpenSettings = app.Pusher("settings") }

func samples() []nav.Sample {
	if !nav.HasSamples {
		return nil
	}
	return []nav.Sample{
		{Name: "splash"},
		{Name: "library", Open: openLibrary, Career: sample.Veteran},
		{Name: "chronicle", Open: chronicle.Open, Career: sample.Veteran},
	}
}

// Title returns the screen that is beneath all others.
func Title(app *nav.App) ui.Screen {
	return title.New(app, title.Exits{
		Online:     func() { app.PlayOnline("") },
		Replays:    app.Pusher("library"),
		Tournament: func() { app.Push(stream.Lobby(app)) },
		Daily:      app.Pusher("daily"),
		Chronicle:  app.Pusher("chronicle"),
	})
}

func openSettings(app *nav.App) ui.Screen {
	return settings.New(app.Env, app.Stack.Pop, app.Pusher("licences"))
}

func openLicences(app *nav.App) ui.Screen { return settings.NewLicences(app.Env, app.Stack.Pop) }

func openLibrary(app *nav.App) ui.Screen {
	return library.New(app.Env, app.Stack.Pop, func(r save.Replay) { app.Receive("", []byte(r.Text)) })
}
